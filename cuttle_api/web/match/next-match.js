// One tap from this match to the next that waits for the player.
import { useWaitingBeside } from "../inbox.js";
import { T } from "../text.js";
import { Arming } from "../ui/arming.js";
import { Button } from "../ui/controls.js";
import { go } from "../ui/page.js";
import { html } from "../ui/preact.js";

/** @param {{id: string, beside?: string | null}} props This match's, and one that has its own button. */
export function NextMatch({ id, beside }) {
  const others = useWaitingBeside(id).filter((each) => each !== beside);
  // It replaces this address, so that Back leads to the inbox and not through twenty matches.
  // It is armed by itself, or a tap would be lost while the last move comes to rest.
  return (
    others.length > 0 &&
    html`
      <${Arming}>
        <${Button} look="primary next" act=${() => go(`/match/${others[0]}`, true)}>${T.inbox.next(others.length)}<//>
      <//>
    `
  );
}
