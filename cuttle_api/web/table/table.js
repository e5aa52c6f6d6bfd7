// Draws a position of either game. It knows where cards lie, and no rules.
import { classes, h } from "../dom.js";
import { drawCard, drawHand, drawPiles, fan } from "./cards.js";

/** @param {Scene} scene */
export function drawTable(scene) {
  const { state } = scene;
  const parts = state.game === "cuttle" ? cuttleTable(scene, state) : scuttleTable(scene, state);
  return h("div", { class: `table ${state.game} seats-${state.players.length}` }, parts);
}

/** @param {GameState} state */
export function spentCards(state) {
  return state.game === "cuttle" ? state.scrap : state.discard_pile;
}

/** @param {Scene} scene @param {CuttleState} state */
function cuttleTable(scene, state) {
  const far = 1 - scene.near;
  /** @param {string} card */
  const notesOn = (card) => [
    ...(state.frozen.includes(card) ? ["frozen"] : []),
    ...(state.players.some((player) => player.exposed.includes(card)) ? ["exposed"] : []),
    ...(state.pending?.target === card ? ["threatened"] : []),
  ];
  /** @param {string} card */
  const draw = (card) => drawCard(scene, card, ...notesOn(card));
  /** @param {number} seat */
  const field = (seat) => {
    const { points, royals } = state.players[seat];
    const stacks = points.map(({ card, jacks }) => h("div", { class: "stack" }, draw(card), jacks.map(draw)));
    const name = scene.seats[seat].name;
    return h("div", { class: "field" }, fan(`${name}'s points`, "points", stacks), fan(`${name}'s royals`, "royals", royals.map(draw)));
  };
  const inPlay = [...(state.pending ? [state.pending.card, ...state.pending.counters] : []), ...state.revealed];
  return [
    h("div", { class: "side" }, seatBar(scene, far, state.players[far]), drawHand(scene, far, state.players[far], notesOn), field(far)),
    h("div", { class: "middle" }, drawPiles(scene, state.deck_size, state.deck_top, "Scrap", state.scrap), fan("Being played", "played", inPlay.map(draw))),
    h("div", { class: "side" }, field(scene.near), seatBar(scene, scene.near, state.players[scene.near]), drawHand(scene, scene.near, state.players[scene.near], notesOn)),
  ];
}

/** @param {Scene} scene @param {ScuttleState} state */
function scuttleTable(scene, state) {
  /** @param {string} card */
  const draw = (card) => drawCard(scene, card);
  /** @param {string | null} name @param {Place} place */
  const field = (name, { treasures, permanents }) =>
    h("div", { class: "field" }, fan(`${name}'s treasures`, "points", treasures.map(draw)), fan(`${name}'s permanents`, "royals", permanents.map(draw)));
  const { players, robot } = state;
  const sides = players.map((_, step) => {
    const seat = (scene.near + step) % players.length;
    const player = players[seat];
    const { team, name } = scene.seats[seat];
    const hasPartner = scene.seats.filter((each) => each.team === team).length > 1;
    const isMine = scene.you !== null && seat !== scene.you && scene.seats[scene.you].team === team;
    const tag = player.out ? "Out" : player.davy_jones ? "Davy Jones" : isMine ? "Partner" : hasPartner ? `Team ${"AB"[team]}` : "";
    const [bar, hand] = [seatBar(scene, seat, player, tag), drawHand(scene, seat, player)];
    if (step === 0) return h("div", { class: `side team-${team}` }, field(name, player), bar, hand);
    return h("div", { class: `side far team-${team}` }, bar, hand, field(name, player));
  });
  const robotSide = robot && h(
    "div",
    { class: "side robot team-1" },
    h("div", { class: "bar" }, h("span", { class: "name" }, "Robot Pirate"), race(robot)),
    fan("The robot's row. It uses the last card next", "row", robot.row.map((card, place) => drawCard(scene, card, ...(place === robot.row.length - 1 ? ["next"] : [])))),
    field("The robot", robot),
  );
  const inPlay = state.agenda.filter((step) => step.do === "finish" || step.do === "play").reverse();
  return [
    robotSide,
    sides.slice(1),
    h("div", { class: "middle" }, drawPiles(scene, state.deck_size, [], "Discards", state.discard_pile), fan("Being played", "played", inPlay.map((step) => draw(String(step.card))))),
    sides[0],
  ];
}

/** @param {Scene} scene @param {number} seat @param {Race & Holder} player */
function seatBar(scene, seat, player, tag = "") {
  const { name, kind, rating, time_left: timeLeft, vacation_until: away } = scene.seats[seat];
  const acts = scene.to_act.includes(seat);
  const tags = [tag, kind?.includes("bot") && "Bot", away && "On vacation", rating].filter(Boolean);
  return h(
    "div",
    { class: `${classes({ bar: true, acts })} ${scene.marks?.(`seat-${seat}`) ?? ""}`, "aria-current": acts && "true" },
    h("span", { class: "name" }, seat === scene.you ? "You" : name),
    tags.map((each) => h("small", { class: "tag" }, each)),
    timeLeft !== null && h("span", { class: "clock", "data-seat": seat }),
    race(player),
  );
}

/** @param {Race} side */
function race({ score, goal }) {
  return h(
    "span",
    { class: "race" },
    h("progress", { max: Math.max(goal, 1), value: score, "aria-hidden": "true" }),
    h("b", {}, score),
    h("span", {}, `of ${goal}`),
  );
}
