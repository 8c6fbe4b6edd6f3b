import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { silentProgress } from "@stancebench/core/progress";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it, onTestFinished } from "vitest";
import { fetchModel, locateModel } from "./models";
import { readHubSettings } from "./settings";

const COMMIT = "c".repeat(40);
const FILES: Record<string, string> = {
  "config.json": '{"a":1}',
  "vocab.txt": "[PAD]",
  "pytorch_model.bin": "weights",
};
const scratch = scratchFolder();
const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");

async function listen(handle: RequestListener) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
}

/** Like the hub, it wants a token and sends downloads on to another host. */
async function startHub(env = {}) {
  const served = { ...FILES };
  const downloads: { file: string; token?: string }[] = [];
  const cdn = await listen(({ url, method, headers }, response) => {
    if (method === "GET") downloads.push({ file: url!.slice(1), token: headers.authorization });
    response.end(served[url!.slice(1)]);
  });
  const hub = await listen(({ url, headers }, response) => {
    const file = url!.match(/^\/team\/model\/resolve\/[^/]+\/(.+)$/)?.[1] ?? "";
    if (headers.authorization !== "Bearer secret") return void response.writeHead(401).end();
    if (!FILES[file]) return void response.writeHead(404, { "x-repo-commit": COMMIT }).end();
    const facts = { "x-repo-commit": COMMIT, "x-linked-etag": `"${sha256(FILES[file])}"` };
    response.writeHead(302, { location: `${cdn.url}/${file}`, ...facts }).end();
  });
  const home = mkdtempSync(join(scratch, "home-"));
  const settings = readHubSettings({ HF_HOME: home, HF_ENDPOINT: `${hub.url}/`, HF_TOKEN: "secret", ...env });
  const context = { progress: silentProgress, hub: settings };
  return { context, served, downloads, stop: hub.stop, repo: join(home, "hub", "models--team--model") };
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

it("says why a model cannot be had", async () => {
  const { context, stop } = await startHub();
  await expect(fetchModel("team/typo", context)).rejects.toThrow("has no config.json for team/typo");
  await expect(fetchModel("../no/folder", context)).rejects.toThrow("is not a hub id");
  await expect(fetchModel("team/model", (await startHub({ HF_TOKEN: "" })).context)).rejects.toThrow("HF_TOKEN");
  await expect(fetchModel("team/model", (await startHub({ HF_HUB_OFFLINE: "1" })).context)).rejects.toThrow(
    "not cached",
  );
  stop();
  await expect(fetchModel("team/model", context)).rejects.toThrow("Could not reach");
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
