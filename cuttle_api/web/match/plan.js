// Planning a move while the others think. The server offers the steps, and words them.
import { call } from "../api.js";
import { T } from "../text.js";
import { Arming } from "../ui/arming.js";
import { Button, Select } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/overlays.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../ui/preact.js";
import { NextMatch } from "./next-match.js";

/** @typedef {Schemas["PlanGuide"]} PlanGuide */
/** @typedef {Schemas["PlanStep"][]} Line */

/** @param {{feed: import("./feed.js").Feed}} props */
export function PlanButton({ feed: { match, path } }) {
  const [hasPlan, setHasPlan] = useState(false);
  useEffect(() => {
    call("GET", `${path}/plan`).then(
      ({ lines }) => setHasPlan(lines.length > 0),
      () => "The dialog will tell.",
    );
    // Its choices are for a position that has passed.
    return () => closeDialog(T.plan.title);
  }, [match.state?.move_count]);
  async function open() {
    const guide = await call("GET", `${path}/plan/guide`);
    openDialog(
      T.plan.title,
      html`
        <${Planner} id=${match.id} first=${guide} onSave=${setHasPlan} />
      `,
    );
  }
  return html`
    <${Button} act=${open}>${hasPlan ? T.plan.planned : T.plan.button}<//>
  `;
}

/** @param {{id: string, first: PlanGuide, onSave: (hasPlan: boolean) => void}} props */
function Planner({ id, first, onSave }) {
  const path = `/matches/${id}/plan`;
  /** `extended` is the line that a step is being added to. */
  const [{ guide, extended }, show] = useState({ guide: first, extended: -1 });
  const top = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => top.current?.parentElement?.scrollTo(0, 0), [guide]);

  const extend = async (number = -1) =>
    show({ guide: await call("GET", `${path}/guide?line=${number < 0 ? "" : number}`), extended: number });
  /** @param {Line[]} lines */
  async function save(lines) {
    // The first line that fits is followed, and `any` fits everything.
    lines.sort(([one], [other]) => Number(one.if === "any") - Number(other.if === "any"));
    await call("PUT", path, { version: guide.version, lines });
    onSave(lines.length > 0);
    await extend();
  }
  /** @param {Schemas["PlanStep"]} step */
  const add = (step) =>
    save(
      extended < 0 ? [...guide.lines, [step]] : guide.lines.map((line, n) => (n === extended ? [...line, step] : line)),
    );

  const offered = guide.next_steps.filter(
    (step) => extended >= 0 || !guide.lines.some(([first]) => first.if === step.if),
  );
  const hasPlan = guide.lines.length > 0;
  /** @param {string[]} steps @param {number} number */
  const planned = (steps, number) => html`
    <div class="planned">
      <ol>
        ${steps.map(
          (text) => html`
            <li>${text}</li>
          `,
        )}
      </ol>
      <div class="row">
        ${
          extended < 0
            ? html`
                <${Button} look="quiet" act=${() => extend(number)}>${T.plan.then}<//>
                <${Button} look="quiet" act=${() => save(guide.lines.filter((_, n) => n !== number))}>
                  ${T.plan.remove}
                <//>
              `
            : html`
                <${Button} look="quiet" act=${() => extend()}>${T.match.back}<//>
              `
        }
      </div>
    </div>
  `;
  return html`
    <p ref=${top} role="status">${extended >= 0 ? T.plan.afterThat : hasPlan ? T.plan.saved : T.plan.help}</p>
    <${Arming} situation=${JSON.stringify([guide.lines, extended])}>
      ${guide.texts.map((steps, number) => (extended < 0 || number === extended) && planned(steps, number))}
      ${
        hasPlan &&
        extended < 0 &&
        html`
          <div class="row">
            <${Button} act=${() => closeDialog()}>${T.plan.done}<//>
            <${NextMatch} id=${id} />
          </div>
          ${
            offered.length > 0 &&
            html`
              <h3>${T.plan.otherCases}</h3>
            `
          }
        `
      }
      ${
        offered.length > 0 &&
        html`
          <${Choices} key=${JSON.stringify([guide.lines, extended])} steps=${offered} add=${add} />
        `
      }
      ${
        !offered.length &&
        (!hasPlan || extended >= 0) &&
        html`
          <p>${T.plan.nothing}</p>
        `
      }
    <//>
  `;
}

/** @param {{steps: PlanGuide["next_steps"], add: (step: Schemas["PlanStep"]) => unknown}} props */
function Choices({ steps, add }) {
  const [condition, choose] = useState(steps[0].if);
  const { plays } = steps.find((step) => step.if === condition) ?? steps[0];
  return html`
    <${Select}
      label=${T.plan.when}
      choices=${steps.map((step) => [step.if, step.text])}
      value=${condition}
      choose=${choose}
    />
    <div class="stacked plays" role="group" aria-label=${T.plan.play}>
      <p>${T.plan.play}</p>
      ${plays.map(
        ({ move, text }) => html`
          <${Button} key=${move} act=${() => add({ if: condition, play: move })}>${text}<//>
        `,
      )}
    </div>
  `;
}
