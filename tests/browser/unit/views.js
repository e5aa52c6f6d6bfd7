// Views and log entries, in the API's shapes.

export const place = (zone, seat = null, on = null) => ({ zone, seat, on });

export const movement = (card, from, to) => ({ card, from, to });

export const cuttlePlayer = (more) => ({
  hand: null,
  hand_size: 0,
  known: [],
  exposed: [],
  points: [],
  royals: [],
  score: 0,
  goal: 21,
  ...more,
});

export function cuttleState(near = {}, far = {}, more = {}) {
  const own = { hand: [], hand_size: near.hand?.length ?? 0, ...near };
  const table = { deck_size: 30, deck_top: [], scrap: [], frozen: [], revealed: [], pending: null };
  return { game: "cuttle", ...table, players: [cuttlePlayer(own), cuttlePlayer(far)], ...more };
}

/** Every place holds `count` cards of each kind. */
export function scuttleState(seats, count) {
  let made = 0;
  const cards = (length = count) => Array.from({ length }, () => `chest-${++made}`);
  const inPlay = () => ({ treasures: cards(), permanents: cards(), score: 0, goal: 21 });
  const players = Array.from({ length: seats }, () => ({ hand: cards(), hand_size: count, known: [], ...inPlay() }));
  const robot = seats === 1 ? { row: cards(3), ...inPlay() } : null;
  return {
    game: "scuttle",
    deck_size: 9,
    discard_pile: cards(),
    agenda: [{ do: "finish", card: "map-1" }],
    players,
    robot,
  };
}
