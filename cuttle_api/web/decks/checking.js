// What the server says of the deck as it is typed: its mistakes, and what each card does.
import { call, hasStatus, isTransient, sleep } from "../api.js";
import { useEffect, useRef, useState } from "../ui/preact.js";
import { abilitiesOf, contentsOf, definitionOf, keptCards } from "./model.js";
import { T } from "./text.js";

/** @import {FormCard, FormDeck} from "./model.js" */
/** `card` is the id of any card at fault. @typedef {{text: string, card?: number}} Mistake */

const PAUSE_MS = 400;
const RETRY_MS = 3000;

/** @param {FormDeck} deck */
export function useChecking(deck) {
  const [mistakes, setMistakes] = useState(/** @type {Mistake[]} */ ([]));
  // By abilities, not by card, so that no card shows the words for what it did before.
  const texts = useRef(/** @type {Map<string, string>} */ (new Map())).current;
  const asked = useRef(0);

  /** @param {AbortSignal} [signal] */
  async function check(signal) {
    const [number, cards] = [++asked.current, keptCards(deck)];
    /** @type {Schemas["DeckCheck"]} */
    const answer = await call("POST", "/decks/check", { definition: definitionOf(deck) }, { signal });
    answer.texts.forEach((text, index) => text !== null && texts.set(abilitiesOf(cards[index]), text));
    const found = answer.mistakes.map(({ text, card }) => ({
      text: T.mistakes.inPlainWords(text),
      card: cards[card ?? -1]?.id,
    }));
    if (number === asked.current) setMistakes(found);
    return { mistakes: found, source: answer.source };
  }

  useEffect(() => {
    const outdated = new AbortController();
    (async () => {
      for (let wait = asked.current && PAUSE_MS; ; wait = RETRY_MS) {
        await sleep(wait);
        if (outdated.signal.aborted) return;
        try {
          return await check(outdated.signal);
        } catch (error) {
          // A server's error may be this deck's doing. Save checks again, and shows the reason for any refusal.
          if (!isTransient(error) || hasStatus(error, 500)) return;
          await sleep(error.retryMs - RETRY_MS);
        }
      }
    })();
    return () => outdated.abort();
  }, [
    contentsOf(deck),
    keptCards(deck)
      .map(({ id }) => id)
      .join(),
  ]);

  return {
    check,
    mistakes: mistakes.filter(({ card }) => card === undefined || keptCards(deck).some(({ id }) => id === card)),
    /** Undefined until the server has said. @param {FormCard} card */
    effectOf: (card) => (card.abilities.length ? texts.get(abilitiesOf(card)) : ""),
  };
}
