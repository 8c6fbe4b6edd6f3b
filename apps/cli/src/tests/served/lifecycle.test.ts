// One site's life: started with no network, killed, backed up, and moved to a database server behind a proxy.
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { findBinaries } from "@stancebench/db/embedded/binaries";
import { startEngine } from "@stancebench/db/embedded/choose";
import { SOCKET_NAME } from "@stancebench/db/embedded/engine";
import { runBuiltCli } from "@stancebench/testing/built-cli";
import { offline } from "@stancebench/testing/offline";
import { describeNeeding } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import { type Site, startSite } from "@stancebench/testing/site";
import pg from "pg";
import { afterAll, expect, it, vi } from "vitest";
import { bearer, postForm, SAMPLE_PHASE, sampleFile, upload } from "./requests";

const PATIENTLY = { timeout: 90_000, interval: 200 };
const PUBLIC_URL = "https://tasks.example.org";

const folder = scratchFolder();
const backup = join(folder, "site.tar.gz");
const embedded = {
  ...offline(folder),
  STANCEBENCH_HOME: join(folder, "home"),
  STANCEBENCH_DATABASE_ENGINE: "postgres",
};

function childrenOf(pid) {
  const table = spawnSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).stdout.trim().split("\n");
  return table
    .map((line) => line.trim().split(/\s+/).map(Number))
    .flatMap(([child, parent]) => (parent === pid ? child : []));
}

function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).stdout);
}

/** A database server on a port, for an ordinary role, through a link that can be cut. */
async function startServer() {
  mkdirSync(join(folder, "server"));
  const engine = await startEngine("postgres", join(folder, "server"));
  const admin = new pg.Client(engine.url);
  await admin.connect();
  await admin.query("CREATE ROLE site LOGIN");
  await admin.query("CREATE DATABASE site OWNER site");
  await admin.query("ALTER DATABASE site SET TimeZone = 'Asia/Kolkata'");
  await admin.end();
  const sockets = new Set();
  const relay = createServer((socket) => {
    sockets.add(socket);
    pipeline(socket, connect(join(new URL(engine.url).searchParams.get("host"), SOCKET_NAME)), socket, () => {});
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const { port } = relay.address();
  relay.on("connection", (socket) => server.cut && socket.destroy());
  const server = {
    url: `postgresql://site:hunter2@127.0.0.1:${port}/site`,
    cut: false,
    cutOff() {
      server.cut = true;
      for (const socket of sockets) socket.destroy();
    },
    stop: () => engine.stop().then(() => relay.close()),
  };
  return server;
}

describeNeeding("postgres", findBinaries().length > 0, "a site", () => {
  let site: Site;
  let server: Awaited<ReturnType<typeof startServer>>;
  let token: string;
  let board: unknown;
  let sent = 0;
  /** The number of each acknowledged upload's file, by its id. */
  const acknowledged = new Map();
  afterAll(async () => {
    await site?.stop();
    await server?.stop();
  });

  const get = (path) => fetch(site.url + path, { headers: bearer(token) });
  const healthy = () =>
    vi.waitFor(async () => expect((await fetch(`${site.url}/api/health`)).status).toBe(200), PATIENTLY);
  const databasePid = () => Number.parseInt(readFileSync(join(site.home, "postgres", "postmaster.pid"), "utf8"), 10);
  const standings = async () =>
    (await (await get(`${SAMPLE_PHASE}/leaderboard`)).json()).entries.map(({ rankRange: _, ...entry }) => entry);

  /** Four clients upload without a pause until `event` is over. */
  async function amidUploads(event) {
    let over = false;
    const enough = acknowledged.size + 8;
    const clients = [1, 2, 3, 4].map(async () => {
      while (!over) {
        const number = sent++;
        const reply = await upload(site, bearer(token), sampleFile(number)).catch(() => undefined);
        const { id } = (await reply?.json().catch(() => undefined)) ?? {};
        if (reply?.status === 201 && id) acknowledged.set(id, number);
        else await new Promise((resolve) => setTimeout(resolve, 200));
      }
    });
    try {
      await vi.waitFor(() => expect(acknowledged.size).toBeGreaterThanOrEqual(enough), { ...PATIENTLY, interval: 5 });
      return await event();
    } finally {
      over = true;
      await Promise.all(clients);
    }
  }

  async function expectKept(uploads = acknowledged) {
    for (const [id, number] of uploads) {
      expect(await (await get(`/api/v1/submissions/${id}/file`)).text()).toBe(sampleFile(number));
      expect((await (await get(`/api/v1/submissions/${id}`)).json()).scores.stance.f1).toBeTypeOf("number");
    }
  }

  it("serves the samples while the real tasks wait for a network", async () => {
    site = await startSite(embedded);
    ({ token } = await site.addTeam("Survivors"));
    const { tasks } = await (await get("/api/v1/tasks")).json();
    expect(tasks.filter(({ state }) => state === "ready").map(({ id }) => id)).toEqual([
      "sample-rumours",
      "sample-mandates",
    ]);
    expect((await standings()).map(({ kind }) => kind)).toContain("reference");
  });

  it("loses no acknowledged upload when its database is killed", async () => {
    await amidUploads(async () => {
      for (const pid of [databasePid(), ...childrenOf(databasePid())]) spawnSync("kill", ["-9", String(pid)]);
    });
    await healthy();
    await expectKept();
  });

  it("loses none when all its processes are killed, and starts again", async () => {
    const everyone = [site.process.pid, ...childrenOf(site.process.pid)];
    await amidUploads(async () => {
      for (const pid of everyone) process.kill(pid, "SIGKILL");
    });
    site = await startSite(embedded);
    await expectKept();
  });

  it("is backed up while uploads arrive", async () => {
    await amidUploads(() => site.cli("backup", join(folder, "busy.tar.gz")));
    const fresh = { STANCEBENCH_HOME: join(folder, "busy"), DATABASE_URL: "" };
    // A restore checks every foreign key, which tables copied at different moments would break.
    const { rows } = JSON.parse((await runBuiltCli(["restore", join(folder, "busy.tar.gz"), "--json"], fresh)).stdout);
    expect(rows.Submission).toBeGreaterThan(24);
  });

  it("stops cleanly, and leaves no process", async () => {
    board = await standings();
    const children = childrenOf(site.process.pid);
    await site.stop();
    expect(site.process.exitCode).toBe(0);
    expect(children.filter(isRunning)).toEqual([]);
    expect(existsSync(join(site.home, "postgres", "postmaster.pid"))).toBe(false);
  });

  it("moves to a database server, with the same board and the same files", async () => {
    mkdirSync(join(site.home, "files", "models"), { recursive: true });
    writeFileSync(join(site.home, "files", "models", "kept"), "weights");
    await site.cli("backup", backup);
    server = await startServer();
    const moved = { ...embedded, STANCEBENCH_HOME: join(folder, "moved"), DATABASE_URL: server.url };
    expect(await runBuiltCli(["restore", backup], moved)).toMatchObject({ status: 0, stderr: "" });
    site = await startSite({ ...moved, STANCEBENCH_URL: PUBLIC_URL });
    expect(await standings()).toEqual(board);
    await expectKept(new Map([...acknowledged].slice(-10)));
    expect(readFileSync(join(site.home, "files", "models", "kept"), "utf8")).toBe("weights");
  });

  it("behind a proxy, takes forms from its public address and limits each client apart", async () => {
    const from = (address) => ({ origin: PUBLIC_URL, "x-forwarded-for": address, "x-forwarded-proto": "https" });
    const ada = { name: "Ada", email: "ada@example.org", password: "a long enough password" };
    const { headers } = await postForm(`${site.url}/sign-up`, ada, from("192.0.2.1"));
    expect(headers.get("set-cookie")).toMatch(/^__Secure-.*Secure/);
    expect(headers.get("strict-transport-security")).toContain("max-age");
    const signIn = (password, address) =>
      postForm(`${site.url}/sign-in`, { email: ada.email, password }, from(address));
    for (let guess = 0; guess < 10; guess++) await signIn("a wrong guess", `198.51.100.${guess}, 192.0.2.2`);
    expect(await (await signIn(ada.password, "192.0.2.2")).text()).toContain("Too many wrong passwords");
    expect((await signIn(ada.password, "192.0.2.1")).status).toBe(303);
    for (const origin of [PUBLIC_URL.replace("https", "http"), site.url, "null"])
      expect((await postForm(`${site.url}/sign-in`, ada, { origin })).status).toBe(403);
  });

  it("says that its database is away, shows no old board, and recovers by itself", async () => {
    const publicBoard = () => fetch(`${site.url}${SAMPLE_PHASE}/leaderboard`);
    await publicBoard();
    const bob = { name: "Bob", email: "bob@example.org", password: "a long enough password" };
    const signedUp = await postForm(`${site.url}/sign-up`, bob, { origin: PUBLIC_URL });
    const cookie = signedUp.headers.get("set-cookie").split(";")[0];
    const byCookie = async (origin) => (await upload(site, { cookie, origin }, "")).json();
    expect((await byCookie(site.url)).error).toContain("did not come from a page of this site");
    expect((await byCookie(PUBLIC_URL)).error).toContain("Only a team");
    server.cutOff();
    const replies = [
      await publicBoard(),
      await upload(site, bearer(token), sampleFile(0)),
      await fetch(`${site.url}/api/v1/me`, { headers: { cookie } }),
      await fetch(`${site.url}/api/health`),
    ];
    expect(replies.map(({ status }) => status)).toEqual([503, 503, 503, 503]);
    const form = await postForm(`${site.url}/sign-in`, bob, { origin: PUBLIC_URL });
    expect(await form.text()).toContain("cannot reach its database");
    server.cut = false;
    await healthy();
    expect((await upload(site, bearer(token), sampleFile(sent))).status).toBe(201);
    expect(site.log()).not.toContain("hunter2");
  });

  it("takes its other processes with it when only `serve` is killed", async () => {
    const children = childrenOf(site.process.pid);
    expect(children.length).toBeGreaterThan(0);
    site.process.kill("SIGKILL");
    await vi.waitFor(() => expect(children.filter(isRunning)).toEqual([]), PATIENTLY);
  });
});
