// A control that has just appeared ignores taps, so that a finger on its way down can't set it off.
import { createContext, html, useContext, useEffect, useMemo, useState } from "./preact.js";

const ARM_AFTER_MS = 350;

const IsArmed = createContext(true);

/** False for a moment after each change of `situation`, and after a dialog closes. @param {string} situation */
export function useArmedAfter(situation, ms = ARM_AFTER_MS) {
  const [dialogsClosed, setDialogsClosed] = useState(0);
  useEffect(() => {
    const count = () => setDialogsClosed((closed) => closed + 1);
    addEventListener("dialogclosed", count);
    return () => removeEventListener("dialogclosed", count);
  }, []);
  const occasion = useMemo(() => ({}), [situation, dialogsClosed]);
  const [armedFor, arm] = useState(/** @type {object | null} */ (null));
  useEffect(() => {
    const timer = setTimeout(() => arm(occasion), ms);
    return () => clearTimeout(timer);
  }, [occasion]);
  return armedFor === occasion;
}

/** @param {{situation?: string, children: Children}} props */
export function Arming({ situation = "", children }) {
  return html`
    <${IsArmed.Provider} value=${useArmedAfter(situation)}>${children}<//>
  `;
}

export const useIsArmed = () => useContext(IsArmed);

/** A key or a screen reader acts on the control that has the focus, so it is always meant.
 * @param {MouseEvent} event @param {boolean} isArmed */
export const isMeant = (event, isArmed) => isArmed || event.detail === 0;
