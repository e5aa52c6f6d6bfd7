// Where the reader stands in a match.

/** @param {Match} match */
export const isChallenge = ({ status, seats, you }) =>
  status === "waiting" && you !== null && seats[you].status === "challenge";

/** The others play on without the reader. @param {Match} match */
export const isOut = ({ state, you }) => state?.game === "scuttle" && you !== null && state.players[you].out;

/** @param {Match} match */
export const isOfferedDraw = ({ draw_offer: offer, you }) => you !== null && Boolean(offer?.waiting_for.includes(you));
