// Whether a table with a curtain passes over those who have no counter or cancel.
import { html } from "../ui/preact.js";
import { T } from "./text.js";

/** @param {{skips?: boolean, choose: (skips: boolean) => void}} props */
export const SkipSwitch = ({ skips, choose }) => html`
  <label class="tick">
    <input
      type="checkbox"
      defaultChecked=${skips}
      onChange=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => choose(event.currentTarget.checked)}
    />
    <span>
      <b>${T.setup.skip}</b>
      <br />
      <small>${T.setup.skipHelp}</small>
    </span>
  </label>
`;
