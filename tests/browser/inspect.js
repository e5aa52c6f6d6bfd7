// Runs in the page, and lists what is wrong with the table that a view should give.

const drawn = () => new Promise((resolve) => setTimeout(resolve));
const all = (selector) => [...document.querySelectorAll(selector)];

/** A fanned card shows only its left edge, and a card under a jack only its top. */
function isReachable(control) {
  const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
  const [x, y] = control.matches(".table > .card") ? [left + 4, top + 6] : [left + width / 2, top + height / 2];
  const isOnScreen = left >= -0.5 && top >= -0.5 && right <= innerWidth + 0.5 && bottom <= innerHeight + 0.5;
  return (
    isOnScreen && control.contains(document.elementFromPoint(x, y)) && control.scrollWidth <= control.clientWidth + 1
  );
}

function unreachable(selector) {
  return all(selector)
    .filter((control) => !isReachable(control))
    .map((control) => `covered or cut off: ${control.textContent}`);
}

function shownCards({ state }) {
  const places = [...state.players, ...(state.robot ? [state.robot] : [])];
  const zones = {};
  const put = (zone, cards = []) => (zones[zone] ??= []).push(...cards);
  for (const place of places) {
    put("hand", place.hand ?? place.known);
    for (const zone of ["royals", "treasures", "permanents", "row"]) put(zone, place[zone]);
    for (const { card, jacks } of place.points ?? []) (put("points", [card]), put("jacks", jacks));
  }
  // A seat that is to be asked, or a choice, only names its card.
  const held = state.agenda?.filter((step) => ["play", "finish", "bank", "use", "cancelling"].includes(step.do));
  if (held)
    put(
      "playing",
      held.map((step) => step.card),
    );
  return zones;
}

function differences(view) {
  const expected = { ...shownCards(view) };
  const found = Object.fromEntries(
    Object.keys(expected).map((zone) => [zone, all(`.table .in-${zone}[data-card]`).map((card) => card.dataset.card)]),
  );
  const { players, deck_size: deckSize, scrap, discard_pile: discards } = view.state;
  expected.counts = [
    players.reduce((sum, { hand_size: size }) => sum + size, 0),
    deckSize,
    (scrap ?? discards).length,
  ].map(String);
  found.counts = [`${all(".table .in-hand").length}`, ...all(".pile b").map((count) => count.textContent)];
  expected.scores = players.map(({ score, goal }, seat) => `${seat}: ${score}of ${goal}`);
  found.scores = players.map(
    (_, seat) => `${seat}: ${document.querySelector(`[data-seat="${seat}"] .race`).textContent.replace("team", "")}`,
  );
  return Object.keys(expected)
    .filter((part) => `${expected[part].sort()}` !== `${found[part].sort()}`)
    .map((part) => `${part} shows ${found[part]}, not ${expected[part]}`);
}

/** Picks a move's cards, which plays nothing, and looks for its button and its target. */
async function faultsOnTheWayTo({ move, kind, cards, target }) {
  const putBack = async () => (document.querySelector(".sheet .close")?.click(), drawn());
  await putBack();
  if (!cards.length)
    return document.querySelector(`[data-move="${move}"]`) ? unreachable(".ask button") : [`no button for ${move}`];
  for (const card of cards) {
    document.querySelector(`.sheet [data-card="${card}"], .table > [data-card="${card}"]:not([inert])`)?.click();
    await drawn();
  }
  const isThere =
    document.querySelector(`[data-use="${kind}"]`) &&
    (!target || document.querySelector(`.target[data-card="${target}"]`));
  const faults = isThere ? unreachable(".sheet button") : [`no way to ${move}`];
  await putBack();
  return faults;
}

window.faultsAt = async (view) => {
  const faults = [];
  for (const move of view.legal_moves) faults.push(...(await faultsOnTheWayTo(move)));
  while (document.querySelector(".score.counting")) await drawn();
  const controls = document.querySelector(".sheet")
    ? ".panel button, .board > header :is(a, button)"
    : ".board :is(a, button):not([inert], .tiny)";
  const page = document.documentElement;
  const scrolls = page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight;
  return [...faults, ...differences(view), ...unreachable(controls), ...(scrolls ? ["the page scrolls"] : [])];
};
