import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BadModel } from "@stancebench/core/model-spec";
import { silentProgress } from "@stancebench/core/progress";
import { MOCK_COMMIT as COMMIT, startMockHub } from "@stancebench/testing/mock-hub";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it } from "vitest";
import { fetchModel, locateModel } from "./models";
import { pinModel } from "./pin";
import { readHubSettings } from "./settings";

const FILES: Record<string, string> = {
  "config.json": '{"a":1}',
  "vocab.txt": "[PAD]",
  "pytorch_model.bin": "weights",
};
const scratch = scratchFolder();
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

async function startHub(env = {}) {
  const mock = await startMockHub(FILES, "secret");
  const home = mkdtempSync(join(scratch, "home-"));
  const hub = readHubSettings({ HF_HOME: home, HF_ENDPOINT: `${mock.url}/`, HF_TOKEN: "secret", ...env });
  return { ...mock, context: { progress: silentProgress, hub }, repo: join(home, "hub", "models--team--model") };
}

it("fills the usual cache, weights last, and then needs no network", async () => {
  const { context, downloads, stop, repo } = await startHub();
  const model = await locateModel("team/model", context);
  expect(model).toMatchObject({ folder: join(repo, "snapshots", COMMIT), revision: COMMIT, config: { a: 1 } });
  expect(downloads.map(({ file }) => file)).toEqual(["config.json", "vocab.txt"]);
  await model.fetchWeights();
  expect(readlinkSync(join(model.folder, "pytorch_model.bin"))).toBe(`../../blobs/${sha256("weights")}`);
  expect(readFileSync(join(repo, "refs", "main"), "utf8")).toBe(COMMIT);
  expect(downloads.filter(({ token }) => token)).toEqual([]);
  stop();
  expect((await fetchModel("team/model", context)).folder).toBe(model.folder);
});

it("keeps nothing of a damaged download", async () => {
  const { context, served, repo } = await startHub();
  served["pytorch_model.bin"] = "weig";
  await expect(fetchModel("team/model", context)).rejects.toThrow("checksum");
  expect(readdirSync(join(repo, "blobs"))).toHaveLength(2);
  served["pytorch_model.bin"] = "weights";
  expect(readdirSync((await fetchModel("team/model", context)).folder)).toContain("pytorch_model.bin");
});

it("deletes what a killed download left, but not what another is writing", async () => {
  const { context, repo } = await startHub();
  const model = await locateModel("team/model", context);
  const [old, fresh] = ["old", "fresh"].map((name) => `${sha256("weights")}.${name}.partial`);
  for (const name of [old, fresh]) writeFileSync(join(repo, "blobs", name), "wei");
  utimesSync(join(repo, "blobs", old), 0, 0);
  await model.fetchWeights();
  expect(readdirSync(join(repo, "blobs")).filter((name) => name.endsWith(".partial"))).toEqual([fresh]);
});

it("lets two callers fill one cache at once", async () => {
  const { context, repo } = await startHub();
  const models = await Promise.all([1, 2].map(() => fetchModel("team/model", context)));
  for (const { folder } of models) expect(readFileSync(join(folder, "pytorch_model.bin"), "utf8")).toBe("weights");
  expect(readdirSync(join(repo, "blobs")).sort()).toEqual(Object.values(FILES).map(sha256).sort());
});

it("works offline from a cache that records no absent files", async () => {
  const { context, repo } = await startHub();
  const { folder } = await fetchModel("team/model", context);
  rmSync(join(repo, ".no_exist"), { recursive: true });
  const hub = readHubSettings({
    HF_HOME: scratch,
    HF_HUB_CACHE: context.hub.cache,
    HF_ENDPOINT: context.hub.endpoint,
    TRANSFORMERS_OFFLINE: "1",
  });
  expect(hub.offline).toBe(true);
  expect((await fetchModel("team/model", { ...context, hub })).folder).toBe(folder);
});

it("says why a model cannot be had", async () => {
  const { context, stop } = await startHub();
  await expect(fetchModel("team/typo", context)).rejects.toThrow("team/typo is not on");
  await expect(fetchModel("team/model@v9", context)).rejects.toThrow("names no branch, tag or commit");
  await expect(fetchModel("../no/folder", context)).rejects.toThrow("is not a hub id");
  await expect(fetchModel("team/model", (await startHub({ HF_TOKEN: "" })).context)).rejects.toThrow("HF_TOKEN");
  await expect(fetchModel("team/model", (await startHub({ HF_HUB_OFFLINE: "1" })).context)).rejects.toThrow(
    "not cached",
  );
  stop();
  await expect(fetchModel("team/model", context)).rejects.toThrow("Could not reach");
});

it("waits out a rate limit for as long as the hub says, within reason", async () => {
  const { context, faults } = await startHub();
  const notes: string[] = [];
  faults.push(
    [429, { ratelimit: '"resolvers";r=0;t=0' }],
    [429, { ratelimit: '"resolvers";r=9;t=200', "retry-after": "0.1" }],
  );
  await fetchModel("team/model", { ...context, progress: { ...silentProgress, note: (text) => notes.push(text) } });
  expect(notes).toEqual([
    expect.stringContaining("(HTTP 429). Trying again in 1.0 s"),
    expect.stringContaining("in 0.1 s"),
  ]);
  faults.push([429, { "retry-after": "3600" }]);
  await expect(fetchModel("team/renamed", context)).rejects.toThrow("is limiting requests");
});

it("does not remember a file as missing when the repository was", async () => {
  const { context, faults } = await startHub();
  const model = await locateModel("team/model", context);
  faults.push([404, { "x-error-code": "RepoNotFound" }]);
  await expect(model.fetchWeights()).rejects.toThrow("or is private");
  expect(readdirSync(join(model.folder, "../../.no_exist", COMMIT))).not.toContain("model.safetensors");
});

it("stops a download that outgrows its stated size and the limit", async () => {
  const { context, served } = await startHub();
  served["pytorch_model.bin"] = "w".repeat(2 ** 21);
  await expect(fetchModel("team/model", { ...context, maxBytes: 2 ** 20 })).rejects.toThrow("limit of 1 MiB");
});

it("pins a name, a page's address or a renamed model to the hub's commit, and never to the cache's", async () => {
  const { context, url, repo } = await startHub();
  await locateModel("team/model", context);
  writeFileSync(join(repo, "refs", "main"), "a".repeat(40));
  for (const name of [" team/model ", "team/model@main", `${url}/team/model/`, `${url}/team/model/tree/main`]) {
    expect(await pinModel(name, context)).toEqual({ repo: "team/model", commit: COMMIT });
  }
  expect((await pinModel("team/renamed", context)).commit).toBe(COMMIT);
});

it.each([
  [scratch, undefined, true, "is not a hub id"],
  ["team/typo", undefined, true, "or is private"],
  [`team/model@${"d".repeat(40)}`, undefined, true, "names no branch"],
  ["team/model", [403, { "x-error-code": "GatedRepo" }], true, "is gated"],
  ["team/model", [401, { "x-error-message": "Invalid credentials in Authorization header" }], false, "Renew HF_TOKEN"],
  ["team/model", [403, { "x-error-message": "Access to this resource is disabled." }], true, "has been disabled"],
  ["team/model", [503, { "retry-after": "60" }], false, "Try again later"],
])("knows whose fault it is when a model cannot be pinned (%#)", async (name, fault, isTheirs, words) => {
  const { context, faults } = await startHub();
  if (fault) faults.push(fault);
  const error = await pinModel(name, context).catch((error) => error);
  expect([error instanceof BadModel, error.message]).toEqual([isTheirs, expect.stringContaining(words)]);
});

it("gives a local folder a revision that follows its files", async () => {
  const folder = mkdtempSync(join(scratch, "model-"));
  const revision = async () => (await fetchModel(folder, { progress: silentProgress })).revision;
  await expect(revision()).rejects.toThrow("has no config.json");
  writeFileSync(join(folder, "config.json"), "{}");
  const before = await revision();
  writeFileSync(join(folder, "model.safetensors"), "new");
  expect(await revision()).not.toBe(before);
});

it("prefers HF_HUB_CACHE to HF_HOME, and that to XDG_CACHE_HOME", () => {
  const [a, b, c] = ["a", "b", "c"].map((name) => join(scratch, name)) as [string, string, string];
  expect(readHubSettings({ HF_HUB_CACHE: a, HF_HOME: b }).cache).toBe(a);
  expect(readHubSettings({ HF_HOME: b, XDG_CACHE_HOME: c }).cache).toBe(join(b, "hub"));
  expect(readHubSettings({ XDG_CACHE_HOME: c }).cache).toBe(join(c, "huggingface", "hub"));
});
