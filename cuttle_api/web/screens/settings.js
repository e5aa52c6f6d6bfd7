// Notifications, standing orders, vacation, privacy, and this device's switches.
import { call, get, list } from "../api.js";
import { DAY, secondsOf } from "../clocks.js";
import { momentText, span } from "../format.js";
import { EffectSwitches } from "../match/effects.js";
import { T } from "../text.js";
import { Button, Confirmation, Field, Form, Section, SettingsForm, Tick } from "../ui/controls.js";
import { NameLink } from "../ui/people.js";
import { html, useEffect, useState } from "../ui/preact.js";
import { hasAccount } from "../user.js";
import { MatchRow } from "./match-rows.js";
import { OrdersForm } from "./orders.js";
import { PushSwitch } from "./push-settings.js";

/** @param {AbortSignal} signal */
export async function loadSettings(signal) {
  /** @type {[RuleSet[], Schemas["Grant"][], Schemas["User"][], Schemas["Orders"], Schemas["Notifications"], Schemas["Vacation"], Schemas["Privacy"]]} */
  const [rulesets, grants, blocks, { orders }, kinds, vacation, privacy] = await Promise.all([
    list("/rulesets", signal),
    list("/me/grants", signal),
    list("/me/blocks?limit=500", signal),
    get("/me/orders", signal),
    get("/me/notifications", signal),
    get("/me/vacation", signal),
    get("/me/privacy", signal),
  ]);
  const offered = new Map(rulesets.flatMap((ruleset) => ruleset.orders).map((order) => [order.name, order]));
  return { offered: [...offered.values()], grants, blocks, orders, kinds, vacation, privacy };
}

/** @param {Awaited<ReturnType<typeof loadSettings>> & {me: Me, reload: () => void}} props */
export function Settings({ offered, grants, blocks, orders, kinds, vacation, privacy, me, reload }) {
  /** @param {string} path */
  const remove = (path) => call("DELETE", path).then(reload);
  /** @param {object} chosen */
  const saveOrders = (chosen) => call("PUT", "/me/orders", { orders: chosen }).then(() => T.orders.savedDefaults);
  /** @param {Record<string, string>} values */
  async function savePrivacy(values) {
    /** @type {Schemas["Privacy"]} */
    const saved = await call("PATCH", "/me/privacy", {
      shows_online: "online" in values,
      takes_messages: "messages" in values,
    });
    return T.settings.savedPrivacy(saved.shows_online, saved.takes_messages);
  }
  return html`
    <${Section} title=${T.settings.notifications}>
      <${PushSwitch} />
      <${Notifications} kinds=${kinds} me=${me} />
    <//>
    <${Section} title=${T.menu.orders}>
      <${OrdersForm} offered=${offered} given=${orders} label=${T.orders.saveDefaults} save=${saveOrders} />
    <//>
    <${Section} title=${T.settings.vacation}><${Vacation} first=${vacation} /><//>
    <${Section} title=${T.settings.privacy}>
      <${SettingsForm} label=${T.settings.savePrivacy} submit=${savePrivacy}>
        <${Tick} label=${T.settings.showOnline} name="online" defaultChecked=${privacy.shows_online} />
        <${Tick} label=${T.settings.takeMessages} name="messages" defaultChecked=${privacy.takes_messages} />
      <//>
    <//>
    <${Section} title=${T.settings.blocks}>
      ${
        !blocks.length &&
        html`
          <p>${T.settings.noBlocks}</p>
        `
      }
      ${blocks.map(
        (user) => html`
          <div key=${user.user_id} class="offer-line">
            <p><${NameLink} user=${user} /></p>
            <${Button} act=${() => remove(`/me/blocks/${user.username}`)}>${T.players.unblock}<//>
          </div>
        `,
      )}
    <//>
    <${Section} title=${T.settings.device}>
      <div class="row"><${EffectSwitches} /></div>
    <//>
    ${
      grants.length > 0 &&
      html`
        <${Section} title=${T.settings.apps}>
          ${grants.map(
            ({ client_id: id, name, scopes }) => html`
              <${Button} key=${id} act=${() => remove(`/me/grants/${id}`)}>${T.settings.revoke(name, scopes)}<//>
            `,
          )}
        <//>
      `
    }
  `;
}

/** @param {{kinds: Schemas["Notifications"], me: Me}} props */
function Notifications({ kinds, me }) {
  /** @type {("push" | "email")[]} */
  const ways = hasAccount(me) ? ["push", "email"] : ["push"];
  /** @param {unknown} _ @param {FormData} all */
  async function save(_, all) {
    await call("PUT", "/me/notifications", Object.fromEntries(ways.map((way) => [way, all.getAll(way)])));
    return T.settings.savedKinds;
  }
  /** @param {"push" | "email"} way @param {string} kind @param {string} label */
  const box = (way, kind, label) => html`
    <td>
      ${
        (way === "push" || kind !== "message") &&
        html`
          <label class="tick">
            <input
              type="checkbox"
              name=${way}
              value=${kind}
              aria-label="${T.settings.ways[way]}: ${label}"
              defaultChecked=${kinds[way].includes(kind)}
            />
          </label>
        `
      }
    </td>
  `;
  return html`
    <${SettingsForm} label=${T.settings.saveKinds} submit=${save}>
      <table class="kinds">
        <tr>
          <th>${T.settings.tellMe}</th>
          ${ways.map(
            (way) => html`
              <th>${T.settings.ways[way]}</th>
            `,
          )}
        </tr>
        ${Object.entries(T.settings.kinds).map(
          ([kind, label]) => html`
            <tr>
              <td>${label}</td>
              ${ways.map((way) => box(way, kind, label))}
            </tr>
          `,
        )}
      </table>
      ${
        hasAccount(me) &&
        !me.email_verified &&
        html`
          <small>${T.settings.needsAddress}</small>
        `
      }
    <//>
  `;
}

/** @param {{first: Schemas["Vacation"]}} props */
function Vacation({ first }) {
  const [{ vacation, said }, show] = useState({ vacation: first, said: "" });
  const [running, setRunning] = useState(/** @type {Match[]} */ ([]));
  /** @param {Match} match */
  const isShort = ({ clock }) => Boolean(clock) && secondsOf(clock) < DAY;
  useEffect(
    () =>
      void list("/matches?playing=true").then(
        (matches) => setRunning(matches.filter(isShort)),
        () => null,
      ),
    [],
  );
  /** @param {Record<string, string>} values */
  async function leave(values) {
    const [days, left] = [Number(values.days), vacation.seconds_left];
    const said = days * DAY > left ? T.settings.vacationCut(days, span(left)) : T.settings.vacationBegun;
    show({ vacation: await call("PUT", "/me/vacation", { days }), said });
  }
  async function comeBack() {
    await call("DELETE", "/me/vacation");
    show({ vacation: await get("/me/vacation"), said: T.settings.vacationEnded });
  }
  return html`
    ${
      vacation.until
        ? html`
            <p>${T.settings.away(momentText(vacation.until))}</p>
            <${Button} act=${comeBack}>${T.settings.comeBack}<//>
          `
        : html`
            <p>${T.settings.allowance(span(vacation.seconds_left))}</p>
            <${Form} label=${T.settings.leave} submit=${leave}>
              <${Field}
                label=${T.settings.days}
                name="days"
                type="number"
                min="1"
                max="366"
                defaultValue="7"
                required
              />
            <//>
          `
    }
    <${Confirmation} text=${said} />
    ${
      running.length > 0 &&
      html`
        <p><b>${T.settings.keepRunning}</b></p>
        <div class="rows">
          ${running.map(
            (match) => html`
              <${MatchRow} key=${match.id} match=${match} />
            `,
          )}
        </div>
      `
    }
  `;
}
