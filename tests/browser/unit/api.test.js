import assert from "node:assert/strict";
import { test } from "node:test";

import { get, getNews } from "../../../cuttle_api/web/api.js";

globalThis.localStorage = { getItem: () => null };

const refusal = (status, code, headers) => Response.json({ errors: [{ code, detail: code }] }, { status, headers });
const success = () => Response.json({ status: "active" });

/** Answers each request with the next of `answers`, where null is a lost connection. */
function serve(context, ...answers) {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  const fetch = context.mock.method(
    globalThis,
    "fetch",
    async () => answers.shift() ?? Promise.reject(new TypeError()),
  );
  const settle = () => new Promise((resolve) => setImmediate(resolve));
  return {
    requests: () => fetch.mock.callCount(),
    async pass(seconds) {
      for (let second = 0; second < seconds; second++) {
        await settle();
        context.mock.timers.tick(1000);
      }
      await settle();
    },
  };
}

test("getNews outlasts a rate limit, a server's error and a lost connection", async (context) => {
  const server = serve(context, refusal(429, "throttled"), refusal(500, "error"), null, success());
  const news = getNews("/matches/1");
  await server.pass(20);

  assert.deepEqual(await news, { status: "active" });
  assert.equal(server.requests(), 4);
});

test("getNews asks again only after Retry-After", async (context) => {
  const server = serve(context, refusal(429, "throttled", { "Retry-After": "60" }), success());
  getNews("/matches/1");

  await server.pass(60);
  assert.equal(server.requests(), 1);
  await server.pass(30);
  assert.equal(server.requests(), 2);
});

test("getNews gives up at a refusal that will not pass", async (context) => {
  serve(context, refusal(404, "not_found"), success());

  await assert.rejects(getNews("/matches/1"), { status: 404 });
});

test("getNews stops once its reader has left", async (context) => {
  const server = serve(context, refusal(500, "error"), success());
  const leaving = new AbortController();
  const stopped = assert.rejects(getNews("/matches/1", leaving.signal), { name: "AbortError" });
  await server.pass(1);
  leaving.abort();
  await server.pass(10);

  await stopped;
});

test("get outlasts a busy server, and leaves a rate limit to its caller", async (context) => {
  const server = serve(context, refusal(503, "server_busy"), refusal(429, "throttled"), success());
  const refused = assert.rejects(get("/matches/1"), { status: 429 });
  await server.pass(5);

  await refused;
});
