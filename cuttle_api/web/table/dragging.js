// Following a finger or a mouse that has picked up a card.
import { useLayoutEffect, useRef, useState } from "../ui/preact.js";

/** A shorter slide is a tap. */
const SLOP = 12;

/** @typedef {{id: string, dx: number, dy: number}} Drag */

/** @param {(id: string) => void} onStart @param {(id: string, event: PointerEvent | null) => void} onEnd Null: cancelled.
 * @param {(id: string) => boolean} mayHold */
export function useDragging(onStart, onEnd, mayHold) {
  const [drag, setDrag] = useState(/** @type {Drag | null} */ (null));
  const press = useRef({ id: "", x: 0, y: 0, isDown: false, hasMoved: false });

  /** @param {PointerEvent | null} event */
  function release(event) {
    const { id, isDown, hasMoved } = press.current;
    press.current.isDown = false;
    setDrag(null);
    if (isDown && hasMoved) onEnd(id, event);
  }

  // The match can end, or the turn pass, under the finger.
  const isLost = drag !== null && !mayHold(drag.id);
  useLayoutEffect(() => void (isLost && release(null)), [isLost]);

  /** @param {string} id */
  const handlersFor = (id) => ({
    /** @param {PointerEvent & {currentTarget: Element}} event */
    onPointerDown(event) {
      if (event.button) return;
      press.current = { id, x: event.clientX, y: event.clientY, isDown: true, hasMoved: false };
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    /** @param {PointerEvent} event */
    onPointerMove({ clientX, clientY }) {
      const pressed = press.current;
      const [dx, dy] = [clientX - pressed.x, clientY - pressed.y];
      if (!pressed.isDown || pressed.id !== id || (!pressed.hasMoved && Math.hypot(dx, dy) < SLOP)) return;
      if (!pressed.hasMoved) onStart(id);
      pressed.hasMoved = true;
      setDrag({ id, dx, dy });
    },
    onPointerUp: release,
    onPointerCancel: () => release(null),
  });

  /** A mouse sends a click at the end of a drag. @param {MouseEvent} event */
  function endsADrag(event) {
    const { hasMoved } = press.current;
    press.current.hasMoved = false;
    return hasMoved && event.detail > 0 && /** @type {PointerEvent} */ (event).pointerType !== "touch";
  }
  return { drag, handlersFor, endsADrag };
}
