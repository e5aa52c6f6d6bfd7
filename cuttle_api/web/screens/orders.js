// The form for standing orders: a player's defaults, or one match's own.
import { T } from "../text.js";
import { SettingsForm, Tick } from "../ui/controls.js";
import { html } from "../ui/preact.js";

/** @param {{offered: Schemas["Order"][], given: Record<string, any>, label: string,
 *   save: (orders: object, isChanged: boolean) => Promise<string | void>}} props */
export function OrdersForm({ offered, given, label, save }) {
  /** @param {unknown} _ @param {FormData} all */
  function submit(_, all) {
    const orders = Object.fromEntries(
      offered.map(({ name, choices }) => [name, choices.length ? all.getAll(name).sort() : all.has(name)]),
    );
    return save(
      orders,
      offered.some(({ name }) => `${orders[name] || ""}` !== `${given[name] || ""}`),
    );
  }
  const fields = offered.map(({ name, description, choices }) =>
    choices.length
      ? html`
          <fieldset>
            <legend>${description}</legend>
            ${choices.map(
              (choice) => html`
                <${Tick} label=${choice} name=${name} value=${choice} defaultChecked=${given[name]?.includes(choice)} />
              `,
            )}
          </fieldset>
        `
      : html`
          <${Tick} label=${description} name=${name} defaultChecked=${given[name]} />
        `,
  );
  return html`
    <p>${T.orders.help}</p>
    <${SettingsForm} label=${label} submit=${submit}>${fields}<//>
  `;
}
