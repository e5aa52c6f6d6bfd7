// A link to hand to others: to scan, to share or to copy.
import { T } from "../text.js";
import { encode } from "../vendor/uqr.js";
import { Button } from "./controls.js";
import { toast } from "./overlays.js";
import { html, useMemo, useRef } from "./preact.js";

/** @param {{url: string}} props */
export function QrCode({ url }) {
  const { size, data } = useMemo(() => encode(url, { border: 3 }), [url]);
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`
    <svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${T.waiting.qr}>
      <path d=${squares.join("")} />
    </svg>
  `;
}

/** @param {{url: string, title: string, help: string}} props `title` goes with the link when it is shared. */
export function Invitation({ url, title, help }) {
  const link = useRef(/** @type {HTMLInputElement | null} */ (null));
  async function copy() {
    link.current?.select();
    // A page on plain HTTP has no clipboard API.
    await (navigator.clipboard?.writeText(url) ?? document.execCommand("copy"));
    toast(T.waiting.copied);
  }
  const isLocal = /^(localhost|127\.|\[::1\])/.test(new URL(url).hostname);
  return html`
    <p>${help}</p>
    <${QrCode} url=${url} />
    <input ref=${link} readonly value=${url} aria-label=${T.waiting.link} onFocus=${() => link.current?.select()} />
    <div class="row">
      ${
        "share" in navigator &&
        html`
          <${Button} look="primary" act=${() => navigator.share({ title, url })}>${T.waiting.share}<//>
        `
      }
      <${Button} act=${copy}>${T.waiting.copy}<//>
    </div>
    ${
      isLocal &&
      html`
        <small>${T.waiting.localOnly}</small>
      `
    }
  `;
}
