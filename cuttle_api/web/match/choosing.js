// What the player has picked, what the guide says of it, and sending the move.
import { toast } from "../ui/overlays.js";
import { useEffect, useRef, useState } from "../ui/preact.js";
import { NOTHING } from "./picker.js";

/** @param {import("./feed.js").Feed} feed @param {boolean} isLive */
export function useChoosing(feed, isLive) {
  const { match } = feed;
  const [isSending, setSending] = useState(false);
  const isBusy = useRef(false);

  // A pick outlives a draw offer, but not a move.
  const position = match.state?.move_count ?? 0;
  const [kept, keep] = useState({ position: -1, picked: NOTHING });
  const [turnedOver, another] = match.legal_moves.length && isLive ? (match.state?.revealed ?? []) : [];
  const picked = kept.position === position ? kept.picked : turnedOver && !another ? { cards: [turnedOver] } : NOTHING;

  const [guide, setGuide] = useState(/** @type {Guide | null} */ (null));
  const needsGuide = match.legal_moves.length > 0 || picked.cards.length > 0;
  useEffect(() => {
    // Without it, a card still says what it does, but not why it can't.
    if (needsGuide)
      feed.guide().then(
        (answer) => answer.version === feed.match.version && setGuide(answer),
        () => null,
      );
  }, [match.version, needsGuide]);

  /** @param {LegalMove} move */
  async function play({ move }) {
    if (isBusy.current) return;
    setSending((isBusy.current = true));
    try {
      await feed.play(move);
    } catch (error) {
      toast(error instanceof Error ? error.message : "");
      keep({ position, picked: NOTHING });
      feed.reconnect();
    }
    setSending((isBusy.current = false));
  }

  /** @param {import("./picker.js").Step} step */
  function take({ picked, move }) {
    if (isBusy.current) return;
    keep({ position, picked });
    if (move) play(move);
  }

  const moves = isLive && !isSending ? match.legal_moves : [];
  return { moves, picked, isSending, guide: guide?.version === match.version ? guide : null, take, play };
}
