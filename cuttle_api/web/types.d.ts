// The API's types, which `npm run lint` generates from docs/openapi.json, and the table's own.

type Schemas = import("../../.types/schema.js").components["schemas"];

type Match = Schemas["Match"];
type Terms = Schemas["Terms"];
type Seat = Schemas["Seat"];
type Clock = Terms["clock"];
type LegalMove = Schemas["LegalMove"];
type GameState = Schemas["CuttleState"] | Schemas["ScuttleState"];
/** Only a record's entries lack the words. */
type Entry = Required<Schemas["LogEntry"]>;
type Attempt = Omit<Schemas["Attempt"], "entries"> & { entries: Entry[] };
type Puzzle = Schemas["Puzzle"] & { start: Attempt };
type PuzzleAttempt = Schemas["PuzzleAttempt"] & Attempt;
type PuzzleProgress = Schemas["PuzzleProgress"];
type PuzzleTheme = Schemas["PuzzleTheme"];
type Movement = Schemas["Movement"];
type Place = Schemas["Place"];
type Score = Schemas["Score"];
type Guide = Schemas["Guide"];
type Deck = Schemas["DeckDefinition"];
type DeckCard = Schemas["DeckCard"];
type Me = Schemas["Me"];
type RuleSet = Schemas["RuleSet"];
type Tournament = Schemas["Tournament"];
type Entrant = Schemas["Entrant"];
type Standing = Schemas["Standing"];
type Pairing = Schemas["TournamentPairing"];
type Slot = Schemas["BracketSlot"];

/** `key` names its element. `id` is null while it is face down. `origin` is the zone that it last left. */
type TableCard = Place & { key: number; id: string | null; origin?: string };
/** What lies on the table, at a position or between two. */
type Scene = {
  game: string;
  cards: TableCard[];
  deckSize: number;
  scores: Score[];
  /** Such as `frozen`, by card, and `out`, by `seat-N`. */
  notes: Record<string, string[]>;
  turn: import("./table/scene.js").Turn;
  nextKey: number;
};
type Box = { x: number; y: number; width: number; height: number };
type Spot = Box & { z: number };
/** The cards that the player has tapped, and the use and target that they have narrowed them to. */
type Picked = { cards: string[]; kind?: string; target?: string };

type Children = import("preact").ComponentChildren;
type Route = { id: string; query: Record<string, string> };
