import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { asPublic, pageCache } from "./page-cache";
import { inMemoryClient } from "./render";

const request = { path: "/tasks/a/leaderboard", host: "site", gzip: false };

beforeEach(() => vi.useFakeTimers({ toFake: ["Date"] }));
afterEach(() => vi.useRealTimers());

function site() {
  const state = { version: 0, renders: 0, status: 200 };
  const render = inMemoryClient(async (_, response) => {
    const seen = state.version;
    state.renders++;
    await sleep(5);
    response.writeHead(state.status, { "set-cookie": "a=b", "x-kept": "yes" }).end(String(seen));
  });
  const cached = pageCache({ render, databaseVersion: async () => String(state.version) });
  return { state, cached, read: async () => Number((await cached(request)).body) };
}

it("renders once until the database changes or the clock moves on", async () => {
  const { state, read } = site();
  await Promise.all([read(), read()]);
  await read();
  expect(state.renders).toBe(1);
  state.version++;
  expect(await read()).toBe(1);
  vi.setSystemTime(Date.now() + 1000);
  await read();
  expect(state.renders).toBe(3);
});

it("never gives a page older than the request, and shares the renderings", async () => {
  const { state, read } = site();
  const reads = [];
  for (let version = 1; version <= 100; version++) {
    state.version = version;
    reads.push(read().then((seen) => expect(seen).toBeGreaterThanOrEqual(version)));
    if (version % 10 === 0) await sleep(2);
  }
  await Promise.all(reads);
  expect(state.renders).toBeLessThanOrEqual(11);
});

it("keeps no cookie and no failure", async () => {
  const { state, cached } = site();
  state.status = 500;
  await cached(request);
  state.status = 200;
  expect(await cached(request)).toMatchObject({ status: 200, headers: ["x-kept", "yes", "content-length", "1"] });
});

it("fails, and does not hang, when a rendering breaks off", async () => {
  await expect(inMemoryClient((_, response) => response.destroy())(request)).rejects.toThrow();
});

it.each([
  [{ headers: { cookie: "theme=dark; __Secure-stancebench.session_token=x" } }],
  [{ headers: { authorization: "Bearer x" } }],
  [{ headers: { rsc: "1" } }],
  [{ method: "POST" }],
  [{ url: "/tasks/a/submit" }],
  [{ url: "/account" }],
])("leaves %j to the site", (change) => {
  const visit = { method: "GET", url: request.path, headers: { host: "site", cookie: "theme=dark" } };
  expect(asPublic(visit)).toEqual(request);
  expect(asPublic({ ...visit, ...change })).toBeUndefined();
});
