import { execFile, execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { silentProgress } from "@stancebench/core/progress";
import { describeNeeding, describeWithData, mirrorFolder } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { digestOf } from "../cache";
import { findTask } from "../catalogue";
import { isAtHand, loadItems } from "../items";
import { loadTweetEval } from "../loaders/tweeteval";
import { filesOf } from "./mirror";

const run = promisify(execFile);
const scratch = scratchFolder();
const newFolder = () => mkdtempSync(join(scratch, "folder-"));
const isInstalled = (program) => !spawnSync(program, ["--help"]).error;

const served = new Map();
const requests = [];
const server = createServer((request, response) => {
  requests.push(request.url);
  const content = served.get(request.url);
  if (typeof content === "function") content(response);
  else response.writeHead(content ? 200 : 404, { "content-length": content?.length ?? 0 }).end(content);
}).listen(0, "127.0.0.1");
await once(server, "listening");
const origin = `http://127.0.0.1:${server.address().port}`;
afterAll(() => server.close().closeAllConnections());
beforeEach(() => {
  served.clear();
  requests.length = 0;
});

/** The task with every publisher's host replaced, and its paths kept. */
function hostedAt(host, task) {
  const sources = task.data.sources.map((source) => ({ ...source, url: host + new URL(source.url).pathname }));
  return { ...task, data: { ...task.data, sources } };
}

async function closedPort() {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  const { port } = other.address();
  await once(other.close(), "close");
  return `http://127.0.0.1:${port}`;
}

describe("fetching a small data set in TweetEval's layout", () => {
  const real = hostedAt(origin, findTask("tweeteval-stance"));
  const root = new URL(real.data.sources[0].url).pathname;
  const files = new Map(
    filesOf(real.data.sources[0]).map((name) => [
      name,
      Buffer.from(name.includes("_text") ? `${name}\nb\n` : "0\n2\n"),
    ]),
  );
  const splits = loadTweetEval(files);
  const expected = Object.entries(splits).map(([split, items]) => [split, { items: 10, digest: digestOf(items) }]);
  const task = { ...real, data: { ...real.data, expected: Object.fromEntries(expected) } };
  const LABELS = "datasets/stance/climate/test_labels.txt";
  const serveAt = (prefix) => {
    for (const [name, bytes] of files) served.set(prefix + name, bytes);
  };

  it("downloads each file once, and then needs no server", async () => {
    serveAt(root);
    const options = { settings: { cache: newFolder() } };
    expect(await isAtHand(task, options)).toBe(false);
    expect(await Promise.all(task.splits.map((split) => loadItems(task, split, options)))).toEqual(
      Object.values(splits),
    );
    expect(await loadItems(task, "dev", options)).toEqual(splits.dev);
    expect(await isAtHand(task, options)).toBe(true);
    expect(requests).toHaveLength(30);
  });

  it("asks the publisher only for what a mirror lacks", async () => {
    serveAt(root);
    serveAt("/mirror/tweeteval-stance/");
    served.delete(`/mirror/tweeteval-stance/${LABELS}`);
    const settings = { cache: newFolder(), mirror: `${origin}/mirror/` };
    expect(await loadItems(task, "test", { settings })).toEqual(splits.test);
    expect(requests.filter((path) => path.startsWith(root))).toEqual([root + LABELS]);
  });

  it("goes on with a bucket that answers 403 for what it lacks", async () => {
    serveAt(root);
    serveAt("/mirror/tweeteval-stance/");
    served.set(`/mirror/tweeteval-stance/${LABELS}`, (response) => response.writeHead(403).end());
    await loadItems(task, "test", { settings: { cache: newFolder(), mirror: `${origin}/mirror` } });
    expect(requests.filter((path) => path.startsWith(root))).toEqual([root + LABELS]);
  });

  it("stops asking a host that limits requests", async () => {
    const answers = [...files.keys()].map(
      (name) => new Promise((resolve) => served.set(root + name, (response) => response.writeHead(429).end(resolve))),
    );
    await expect(loadItems(task, "dev", { settings: { cache: newFolder() } })).rejects.toThrow("limiting requests");
    await Promise.all(answers.slice(0, 5));
    expect(requests).toHaveLength(5);
  });

  it("passes over a mirror that is down", async () => {
    serveAt(root);
    const settings = { cache: newFolder(), mirror: await closedPort() };
    expect(await loadItems(task, "test", { settings })).toEqual(splits.test);
  });

  it.each([
    ["a changed label", Buffer.from("0\n1\n"), /not the published tweeteval-stance data: .* differs in test/],
    ["a server error", (response) => response.writeHead(503).end(), /answered 503/],
    [
      "a firewall's challenge",
      (response) => response.writeHead(202, { "x-amzn-waf-action": "challenge" }).end(),
      /only a browser.*curl/s,
    ],
    [
      "a broken connection",
      (response) => response.writeHead(200, { "content-length": 99 }).write("0\n", () => response.destroy()),
      /test_labels.txt could not be downloaded/,
    ],
  ])("keeps nothing after %s, and succeeds on the next try", async (_, fault, message) => {
    serveAt(root);
    served.set(root + LABELS, fault);
    const settings = { cache: newFolder() };
    await expect(loadItems(task, "dev", { settings })).rejects.toThrow(message);
    expect(readdirSync(settings.cache)).toEqual([]);
    serveAt(root);
    expect(await loadItems(task, "dev", { settings })).toEqual(splits.dev);
  });

  it("lets two processes fill one cache", async () => {
    serveAt(root);
    const cache = newFolder();
    const script = join(scratch, "load.mts");
    const call = [task, "test", { settings: { cache } }].map((value) => JSON.stringify(value));
    const module = JSON.stringify(new URL("../items.ts", import.meta.url));
    writeFileSync(script, `import { loadItems } from ${module}; console.log((await loadItems(${call})).length);`);
    const results = await Promise.all([1, 2].map(() => run(process.execPath, ["--import", "tsx", script])));
    expect(results.map(({ stdout }) => stdout.trim())).toEqual(["10", "10"]);
    expect(readdirSync(join(cache, "datasets", task.id))).toHaveLength(3);
  });

  describeNeeding("curl", isInstalled("curl"), "with no network", () => {
    it("prints commands that make a working mirror", async () => {
      const offline = await closedPort();
      const cut = hostedAt(offline, task);
      const { message } = await loadItems(cut, "dev", { settings: { cache: newFolder() } }).catch((error) => error);
      expect(message).toMatch(/is not on this machine.*ECONNREFUSED/s);
      serveAt(root);
      const commands = message.split("\n").filter((line) => line.startsWith("  "));
      const script = `${commands.join("\n").replaceAll(offline, origin)}\nprintf %s "$STANCEBENCH_MIRROR"`;
      const env = { ...process.env, no_proxy: "127.0.0.1" };
      const { stdout: mirror } = await run("sh", ["-ec", script], { cwd: newFolder(), env });
      expect(await loadItems(cut, "dev", { settings: { cache: newFolder(), mirror } })).toEqual(splits.dev);
    });
  });
});

describeWithData("fetching from the publishers' layouts", () => {
  it.each(["smm4h2022", "tweeteval-stance"])("loads %s", async (id) => {
    const task = hostedAt(origin, findTask(id));
    for (const source of task.data.sources) {
      for (const name of filesOf(source)) {
        served.set(new URL(source.url + name).pathname, readFileSync(join(mirrorFolder, id, name)));
      }
    }
    const items = await loadItems(task, "test", { settings: { cache: newFolder() } });
    expect(items).toHaveLength(task.data.expected.test.items);
  });

  describeNeeding("bzip2", isInstalled("bzip2"), "RumourEval", () => {
    const task = hostedAt(origin, findTask("rumoureval2019"));

    it("follows a redirect to zips inside a tar.bz2, and shows progress", async () => {
      const folder = newFolder();
      mkdirSync(join(folder, task.id));
      writeFileSync(join(folder, task.id, "README"), "Not data.");
      for (const name of filesOf(task.data.sources[0]))
        cpSync(join(mirrorFolder, task.id, name), join(folder, task.id, name));
      const archive = execFileSync("tar", ["-cjf", "-", task.id], { cwd: folder, maxBuffer: 2 ** 26 });
      served.set("/files/16188500", (response) => response.writeHead(302, { location: "/bucket/archive" }).end());
      served.set("/bucket/archive", archive);
      const reached = new Map();
      const progress = {
        ...silentProgress,
        start: (label, { total }) => ({ update: (done) => reached.set(label, done / total), finish() {} }),
      };
      expect(await loadItems(task, "test", { progress, settings: { cache: newFolder() } })).toHaveLength(1827);
      expect(reached.get("Downloading rumoureval2019.tar.bz2")).toBe(1);
    });

    it("refuses a web page in place of the archive", async () => {
      served.set("/files/16188500", Buffer.from("<html>Sign in to the guest network</html>"));
      const cache = newFolder();
      await expect(loadItems(task, "test", { settings: { cache } })).rejects.toThrow(/not the published/);
      expect(existsSync(join(cache, "datasets"))).toBe(false);
    });
  });
});
