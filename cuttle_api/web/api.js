// Calls to the public API.
import { T } from "./text.js";
import { keepToken, token, tokenFor } from "./token.js";
import { setTrouble } from "./ui/overlays.js";

const TIMEOUT_MS = 15_000;
const RETRY_MS = 1000;
const LONGEST_RETRY_MS = 3600_000;
/** The Date header is in whole seconds and takes time to arrive, so a smaller difference means nothing. */
const LEAST_SKEW_MS = 3000;

let skewMs = 0;

/** By the server's clock, as this device's may be wrong. @param {string} moment */
export const msUntil = (moment) => Date.parse(moment) - Date.now() - skewMs;

const PROBE_MS = 3000;
let probe = 0;

/** The server said no, and why. */
export class ApiError extends Error {
  /** @param {Response} response @param {Schemas["ErrorDetail"][]} errors @param {boolean} hadToken */
  constructor(response, errors, hadToken) {
    super(messageOf(response, errors, hadToken));
    this.status = response.status;
    this.code = errors[0].code;
    this.retryMs = retryMsOf(response);
    this.isSuspended = Boolean(errors[0].suspended);
  }
}

/** For a player: some refusals are worded for programmers.
 * @param {Response} response @param {Schemas["ErrorDetail"][]} errors @param {boolean} hadToken */
function messageOf({ status, headers }, errors, hadToken) {
  const [{ code, suspended }] = errors;
  if (code === "throttled") return T.errors.tooFast(Number(headers.get("Retry-After")) || 60);
  if (code === "not_authenticated" || (code === "authentication_failed" && hadToken && !suspended))
    return T.errors.signedOut;
  if (status >= 500) return T.errors.server;
  return errors
    .map(({ attr, detail }) => (attr && /this field/i.test(detail) ? T.errors.inField(attr, detail) : detail))
    .join(" ");
}

/** The request got no answer, or one that says to ask again. */
class Unreachable extends Error {
  /** @param {Response | null} response @param {boolean} isBusy */
  constructor(response, isBusy) {
    super(isBusy ? T.errors.busy : T.errors.unreachable);
    this.retryMs = retryMsOf(response);
  }
}

/** @param {unknown} error @param {number} status */
export const hasStatus = (error, status) => error instanceof ApiError && error.status === status;

/** Whether the same request may succeed after the error's `retryMs`.
 * @param {unknown} error @returns {error is Unreachable | ApiError} */
export const isTransient = (error) =>
  error instanceof Unreachable || (error instanceof ApiError && (error.status === 429 || error.status >= 500));

/** Somewhat over Retry-After, so that those who were refused together do not come back together.
 * @param {Response | null} response */
function retryMsOf(response) {
  const asked = response?.headers.get("Retry-After") ?? "";
  const ms = /^\d+$/.test(asked) ? 1000 * Number(asked) : msUntil(asked);
  return ms > 0 ? Math.min(ms, LONGEST_RETRY_MS) * (1 + Math.random() / 4) : RETRY_MS;
}

/** `as` is a token to use in place of this browser's own, or null for none.
 * @typedef {{headers?: Record<string, string>, signal?: AbortSignal, timeoutMs?: number, asText?: boolean,
 *   as?: string | null}} Extras */

/** @param {string} method @param {string} path @param {unknown} [body] @param {Extras} extras */
export async function request(method, path, body, extras = {}) {
  const { headers = {}, signal, timeoutMs = TIMEOUT_MS, asText, as = tokenFor(path) } = extras;
  const timeout = AbortSignal.timeout(timeoutMs);
  // Signing in must not fail over the token that it is to replace.
  const secret = `${method} ${path}` === "POST /tokens" ? null : as;
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: { "Content-Type": "application/json", ...(secret && { Authorization: `Bearer ${secret}` }), ...headers },
    body: body === undefined ? body : JSON.stringify(body),
    signal: signal && AbortSignal.any ? AbortSignal.any([signal, timeout]) : timeout,
    cache: "no-store",
  }).catch(() => null);
  // What isn't JSON comes from a proxy or a Wi-Fi portal, not from the server.
  const data = await response
    ?.text()
    .then((text) => (asText && response.ok ? text : JSON.parse(text || "null")))
    .catch(() => undefined);
  signal?.throwIfAborted();
  const isReached = response && data !== undefined && response.status < 502 && (response.status < 400 || data?.errors);
  const isBusy = data?.errors?.[0]?.code === "server_busy";
  setTrouble(isReached ? null : isBusy ? "busy" : "offline");
  clearTimeout(probe);
  if (!isReached) {
    const error = new Unreachable(response, isBusy);
    // Nothing else may ask again, and only an answer takes the banner down.
    probe = setTimeout(
      () => request("GET", "/rulesets", undefined, { as: null }).catch(() => {}),
      error.retryMs + PROBE_MS,
    );
    throw error;
  }
  const ahead = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  skewMs = Math.abs(ahead) > LEAST_SKEW_MS ? ahead : 0;

  if (response.status < 400) return { data, etag: response.headers.get("ETag") ?? "" };
  const error = new ApiError(response, data.errors, Boolean(secret));
  if (secret && secret === token() && error.code === "authentication_failed") {
    // A suspended guest has only this token, and it works again once they are reinstated.
    if (error.isSuspended) dispatchEvent(new Event("suspended"));
    else keepToken(null);
  }
  throw error;
}

/** @param {string} method @param {string} path @param {unknown} [body] @param {Extras} [extras] @returns {Promise<any>} */
export async function call(method, path, body, extras) {
  return (await request(method, path, body, extras)).data;
}

/** For calls that are safe to repeat: keeps trying until the server answers.
 * @param {string} method @param {string} path @param {unknown} [body] @param {Extras} [extras] */
export async function requestWithRetry(method, path, body, extras) {
  // The device may change hands between two tries.
  const { as = tokenFor(path) } = extras ?? {};
  for (;;) {
    try {
      return await call(method, path, body, { ...extras, as });
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      await sleep(error.retryMs);
    }
  }
}

/** @param {string} path @param {AbortSignal} [signal] @param {string} [as] */
export const get = (path, signal, as) => requestWithRetry("GET", path, undefined, { signal, as });

/** For news that is told only once: also outlasts a rate limit or a server's error.
 * @param {string} path @param {AbortSignal} [signal] @returns {Promise<any>} */
export const getNews = (path, signal) =>
  get(path, signal).catch(async (error) => {
    if (!isTransient(error)) throw error;
    await sleep(error.retryMs + PROBE_MS);
    return getNews(path, signal);
  });

/** @param {string} path @param {AbortSignal} [signal] @param {number} most @param {string} [as]
 * @returns {Promise<any[]>} */
export async function list(path, signal, most = Infinity, as) {
  /** @type {{results: unknown[], next: string | null}} */
  const page = await get(path, signal, as);
  const next = page.results.length < most && page.next?.split("/api/v1")[1];
  return next ? [...page.results, ...(await list(next, signal, most - page.results.length, as))] : page.results;
}

/** Not randomUUID, which a page on plain HTTP lacks. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Makes one, however often the request must be sent. @param {string} path @param {object} terms */
export function createOnce(path, terms, key = newKey()) {
  return requestWithRetry("POST", path, terms, { headers: { "Idempotency-Key": key } });
}

/** @param {object} terms @returns {Promise<Match>} */
export const createMatch = (terms) => createOnce("/matches", terms);

/** @param {number} ms */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
