// The public API, and the token that this browser keeps.
import { setOnline } from "./notices.js";

const TOKEN = "cuttle.token";
const PATIENCE_MS = 15_000;
const RETRY_MS = 1000;

/** The server said no, and why. */
export class Refusal extends Error {
  /** @param {number} status @param {{code: string, detail: string, attr: string | null}[]} errors */
  constructor(status, errors) {
    super(errors.map((error) => error.detail.replace(/^This field/, `The ${error.attr}`)).join(" "));
    this.status = status;
    this.code = errors[0].code;
  }
}

export class Unreachable extends Error {
  message = "The server can't be reached. Try again in a moment.";
}

export const token = () => localStorage.getItem(TOKEN);

/** @param {string | null} secret */
export function keepToken(secret) {
  if (secret) localStorage.setItem(TOKEN, secret);
  else localStorage.removeItem(TOKEN);
}

/** @typedef {{headers?: Record<string, string>, signal?: AbortSignal, patience?: number}} Extras */

/** @param {string} method @param {string} path @param {unknown} [body] @param {Extras} extras */
export async function request(method, path, body, { headers = {}, signal, patience = PATIENCE_MS } = {}) {
  const timeout = AbortSignal.timeout(patience);
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: { "Content-Type": "application/json", ...(token() && { Authorization: `Bearer ${token()}` }), ...headers },
    body: body === undefined ? body : JSON.stringify(body),
    signal: signal && AbortSignal.any ? AbortSignal.any([signal, timeout]) : timeout,
    cache: "no-store",
  }).catch(() => null);
  // What isn't JSON comes from a proxy or a Wi-Fi portal, not from the server.
  const data = await response?.text().then((text) => JSON.parse(text || "null")).catch(() => undefined);
  signal?.throwIfAborted();
  const isReached = response && data !== undefined && response.status < 502 && (response.status < 400 || data?.errors);
  setOnline(Boolean(isReached));
  if (!isReached) throw new Unreachable();

  if (response.status < 400) return { data, status: response.status, etag: response.headers.get("ETag") ?? "" };
  const refusal = new Refusal(response.status, data.errors);
  if (refusal.code === "authentication_failed") keepToken(null);
  throw refusal;
}

/** @param {string} method @param {string} path @param {unknown} [body] @param {Extras} [extras] @returns {Promise<any>} */
export async function call(method, path, body, extras) {
  return (await request(method, path, body, extras)).data;
}

/** For calls that are safe to repeat: keeps trying until the server answers.
 * @param {string} method @param {string} path @param {unknown} [body] @param {Extras} [extras] */
export async function insist(method, path, body, extras) {
  for (;;) {
    try {
      return await call(method, path, body, extras);
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** @param {string} path @param {AbortSignal} [signal] */
export const get = (path, signal) => insist("GET", path, undefined, { signal });

/** @param {string} path @param {AbortSignal} [signal] @param {number} most @returns {Promise<any[]>} */
export async function list(path, signal, most = Infinity) {
  /** @type {Page<unknown>} */
  const page = await get(path, signal);
  const next = page.results.length < most && page.next?.split("/api/v1")[1];
  return next ? [...page.results, ...(await list(next, signal, most - page.results.length))] : page.results;
}

/** Becomes a guest, unless signed in already. @param {string} [name] */
export async function ensureUser(name) {
  if (!token()) keepToken((await call("POST", "/guests", { name })).token);
  else if (name) await call("PATCH", "/me", { name });
}

/** @param {AbortSignal} [signal] @returns {Promise<Me | null>} */
export async function whoAmI(signal) {
  try {
    return token() ? await get("/me", signal) : null;
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) return null;
    throw error;
  }
}

/** @param {object} terms @returns {Promise<Match>} */
export function createMatch(terms) {
  // Not randomUUID, which a page on plain HTTP lacks.
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  return insist("POST", "/matches", terms, { headers });
}

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
