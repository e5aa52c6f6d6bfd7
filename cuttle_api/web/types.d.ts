// The parts of the API's answers that this client reads.

type Seat = {
  seat: number; user_id: string | null; username: string | null; name: string | null; kind: string | null;
  status: string; team: number; rating: number | null; time_left: number | null; vacation_until: string | null;
};
type Clock = { per_move?: number; bank?: number; increment?: number } | null;
type Terms = {
  id: string; game: string; ruleset: string; rated: boolean; custom_deal: boolean; clock: Clock;
  status: string; creator_id: string; seats: Seat[]; options: Record<string, unknown>;
};
type LegalMove = { move: string; kind: string; cards: string[]; target: string | null; text: string };
type Result = { winners: number[]; draw: boolean; reason: string; annulled: boolean };
type Position = { state: GameState; to_act: number[]; result: Result | null };
type Match = Terms & Position & {
  version: number; revision: number; you: number | null; legal_moves: LegalMove[]; deadline: string | null;
  draw_offer: { seat: number; waiting_for: number[] } | null; abort_reason: string | null;
  rematch_id: string | null; invite_code: string | null; invite_url: string | null;
};
type GameEvent = { kind: string; seat: number | null; cards: string[] | null; count: number };
type Entry = { version: number; kind: string; seat: number | null; move: string | null; text: string; events: GameEvent[] };

type Holder = { hand: string[] | null; hand_size: number; known: string[] };
type Race = { score: number; goal: number };
type CuttlePlayer = Holder & Race & { exposed: string[]; points: { card: string; jacks: string[] }[]; royals: string[] };
type CuttleState = {
  game: "cuttle"; phase: string; deck_size: number; deck_top: string[]; scrap: string[]; frozen: string[];
  revealed: string[]; players: CuttlePlayer[];
  pending: { seat: number; card: string; target: string | null; counters: string[] } | null;
};
type Place = Race & { treasures: string[]; permanents: string[] };
type Step = { do: string; seat: number | null; card: string | null; number: number };
type ScuttleState = {
  game: "scuttle"; phase: string; deck_size: number; discard_pile: string[]; revealed: string[];
  pending: Step | null; agenda: Step[]; robot: (Place & { row: string[] }) | null;
  players: (Holder & Place & { davy_jones: boolean; out: boolean })[];
};
type GameState = CuttleState | ScuttleState;

type DeckCard = { key: string; name: string; count: number; doubloons: number; text: string; abilities: { do: string; count?: unknown }[] };
type Deck = { name: string; description: string; cards: DeckCard[] };
type AnalysedMove = { version: number; seat: number; win_chance: number; loss: number; best_text: string; turning_point: boolean };

type User = { user_id: string; username: string; name: string; kind: string };
type Me = User & { email: string | null; email_verified: boolean };
type Page<Item> = { results: Item[]; next: string | null };
type Order = { name: string; description: string; choices: string[] };
type RuleSet = {
  id: string; game: string; name: string; description: string; seat_counts: number[]; orders: Order[];
  options: { name: string; type: string; default: unknown; description: string }[];
  decks: { id: string; name: string }[];
};

/** All that drawing a table needs. */
type Scene = Position & {
  seats: Seat[];
  /** The seat that is drawn nearest. */
  near: number;
  you: number | null;
  deck: Deck | null;
  /** Extra classes for a card, or for `seat-N`. */
  marks?: (id: string) => string;
  onTap?: (id: string) => void;
  onPile?: () => void;
};

/** Draws a screen into `root`. `signal` aborts when the user leaves it. */
type ScreenOf = (root: HTMLElement, id: string, signal: AbortSignal) => Promise<void>;
type Child = Node | string | number | null | undefined | false | Child[];
