// Turning notifications on or off in this browser.
import { canPush, subscription, turnPushOff, turnPushOn } from "../push.js";
import { T } from "../text.js";
import { Button, Confirmation } from "../ui/controls.js";
import { toast } from "../ui/overlays.js";
import { html, useEffect, useState } from "../ui/preact.js";

const DECLINED = "cuttle.push-declined";

/** Null until it is known. */
function useIsOn() {
  const [isOn, setOn] = useState(/** @type {boolean | null} */ (null));
  useEffect(() => void subscription().then((found) => setOn(Boolean(found))), []);
  return /** @type {const} */ ([isOn, setOn]);
}

export function PushOffer() {
  const [isOn, setOn] = useIsOn();
  const [isDeclined, setDeclined] = useState(localStorage.getItem(DECLINED) !== null);
  if (!canPush || isOn !== false || isDeclined || Notification.permission === "denied") return null;
  async function turnOn() {
    await turnPushOn();
    setOn(true);
    toast(T.push.on);
  }
  function decline() {
    localStorage.setItem(DECLINED, "yes");
    setDeclined(true);
    toast(T.push.later);
  }
  return html`
    <div class="offer-line">
      <p>${T.push.offer}</p>
      <${Button} look="quiet" act=${turnOn}>${T.push.yes}<//>
      <${Button} look="quiet" act=${decline}>${T.push.no}<//>
    </div>
  `;
}

export function PushSwitch() {
  const [isOn, setOn] = useIsOn();
  if (!canPush)
    return html`
      <p>${isSecureContext ? T.push.unsupported : T.push.needsHttps}</p>
    `;
  async function toggle() {
    await (isOn ? turnPushOff() : turnPushOn());
    setOn(!isOn);
  }
  return html`
    <${Confirmation} text=${isOn ? T.push.on : T.push.off} isDone=${false} />
    <${Button} act=${toggle}>${isOn ? T.push.turnOff : T.push.turnOn}<//>
  `;
}
