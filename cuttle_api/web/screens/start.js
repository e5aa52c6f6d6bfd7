// Choosing a match's terms.
import { call, createMatch, ensureUser, list, whoAmI } from "../api.js";
import { field, form, go, page, select, tick } from "../controls.js";
import { h, show } from "../dom.js";
import { clockText } from "../words.js";

const DAY = 86400;
/** @type {Clock[]} */
const CLOCKS = [null, { bank: 300, increment: 5 }, { bank: 900, increment: 10 }, { per_move: 60 }, { per_move: DAY }, { per_move: 3 * DAY }, { per_move: 7 * DAY }];

/** @type {ScreenOf} */
export async function startScreen(root, _, signal) {
  /** @type {[RuleSet[], User[], Me | null]} */
  const [rulesets, bots, me] = await Promise.all([list("/rulesets", signal), list("/bots", signal), whoAmI(signal)]);
  /** @type {[string, string][]} */
  const players = [
    ...bots.map((bot) => /** @type {[string, string]} */ ([`bot:${bot.username}`, `Computer: ${bot.name}`])),
    ["invite", "A friend, by link"],
    ["user", "A player, by username"],
    ["open", "Anyone in the lobby"],
  ];
  const challenged = new URLSearchParams(location.search).get("challenge");
  /** What has been chosen, which outlives each redrawing. @type {Record<string, string>} */
  let chosen = challenged ? { seat1: "user", user1: challenged } : location.search === "?open" ? { seat1: "open" } : {};
  const fields = h("div", { class: "stacked" });

  const table = () => {
    const ruleset = rulesets.find((each) => each.id === chosen.ruleset) ?? rulesets[0];
    const size = ruleset.seat_counts.includes(Number(chosen.size)) ? Number(chosen.size) : 2;
    const others = Array.from({ length: size - 1 }, (_, index) => index + 1);
    return { ruleset, size, others, switches: ruleset.options.filter((option) => option.type === "boolean") };
  };

  function draw() {
    const { ruleset, size, others, switches } = table();
    show(
      fields,
      select("Game", "ruleset", rulesets.map((each) => [each.id, each.name]), ruleset.id),
      h("small", {}, ruleset.description),
      ruleset.seat_counts.length > 1 && select("Players", "size", ruleset.seat_counts.map((count) => [`${count}`, count === 1 ? "1: you against the robot" : `${count}`]), `${size}`),
      ruleset.decks.length > 1 && select("Deck", "deck", ruleset.decks.map((deck) => [deck.id, deck.name]), chosen.deck),
      others.map((seat) => [
        select(size === 2 ? "Opponent" : `Player ${seat + 1}${size > 3 && seat === 2 ? ", your partner" : ""}`, `seat${seat}`, players, chosen[`seat${seat}`] ?? "bot:easy"),
        chosen[`seat${seat}`] === "user" && field("Their username", `user${seat}`, { required: true, value: chosen[`user${seat}`], autocapitalize: "none" }),
      ]),
      select("Clock", "clock", CLOCKS.map((clock, index) => [`${index}`, clockText(clock)]), chosen.clock),
      (!me || me.kind === "guest") && field("Your name, if you like", "name", { maxlength: 60, value: chosen.name ?? (me?.name === me?.username ? "" : me?.name) }),
      me && me.kind !== "guest" && size > 1 && tick("Rated, with seats drawn at random", "rated", chosen.rated),
      tick("Anyone may watch, without seeing hands", "public", chosen.public),
      switches.map((option) => tick(option.description, option.name, chosen.drawn === ruleset.id ? chosen[option.name] : option.default)),
      h("input", { type: "hidden", name: "drawn", value: ruleset.id }),
    );
  }

  /** @param {Record<string, string>} values */
  async function start(values) {
    chosen = values;
    const { ruleset, size, others, switches } = table();
    const seats = others.map((seat) => (values[`seat${seat}`] === "user" ? `user:${values[`user${seat}`].trim()}` : values[`seat${seat}`]));
    const options = { deck: values.deck, ...Object.fromEntries(switches.map(({ name }) => [name, name in values])) };
    const terms = { ruleset: ruleset.id, options, clock: CLOCKS[Number(values.clock)], rated: "rated" in values };
    await ensureUser(values.name);
    const isQuickPairing = size > 1 && seats.every((seat) => seat === "open") && !values.public;
    const match = isQuickPairing
      ? await call("POST", "/lobby/pair", { ...terms, seat_count: size })
      : await createMatch({ ...terms, seats: ["me", ...seats], seating: size > 3 && !terms.rated ? "listed" : "random", visibility: values.public ? "public" : "private" });
    go(`/match/${match.id}`);
  }

  const whole = form("Start", start, fields);
  whole.addEventListener("change", (event) => {
    chosen = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(whole)));
    if (event.target instanceof HTMLSelectElement) draw();
  });
  draw();
  show(root, page("New match", whole));
}
