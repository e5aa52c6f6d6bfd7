// Preact, with htm in place of JSX. Text only ever goes in as text, so no name can become markup.
import { useState } from "../vendor/hooks.js";
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export * from "../vendor/hooks.js";
export { createContext, render } from "../vendor/preact.js";

export const html = htm.bind(h);

/** @param {unknown[]} names Those that are false are left out. */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** For state that is kept outside the component. Returns how to draw it again. */
export function useRedraw() {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}
