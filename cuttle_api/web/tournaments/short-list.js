// The start of a long list, and a button for the rest.
import { Button } from "../ui/controls.js";
import { html, useState } from "../ui/preact.js";
import { T } from "./text.js";

const SHOWN = 32;

/**
 * @template Item
 * @param {Item[]} items @param {(item: Item) => boolean} isKept Shown wherever it stands.
 * @returns {[Item[], Children]}
 */
export function useShortList(items, isKept) {
  const [isWhole, setWhole] = useState(false);
  const shown = items.filter((item, place) => isWhole || place < SHOWN || isKept(item));
  return [
    shown,
    shown.length < items.length &&
      html`
        <${Button} look="narrow" act=${() => setWhole(true)}>${T.page.showAll(items.length)}<//>
      `,
  ];
}
