import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { describeNeeding } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { connect, db, disconnect } from "./client";
import { findBinaries } from "./embedded/binaries";
import { type HomeLock, tryLockHome } from "./embedded/home-lock";
import { type OpenDatabase, openDatabase } from "./open";

const hasPostgres = findBinaries().length > 0;

for (const engine of ["postgres", "pglite"]) {
  describeNeeding(engine, engine === "pglite" || hasPostgres, `an embedded ${engine}`, () => {
    // Longer than a socket's path can be, with a space, and inside a folder that no other user can enter.
    const settings = { home: join(scratchFolder(), "my site", "x".repeat(120)), cache: "" };
    let database: OpenDatabase;
    beforeAll(async () => {
      vi.stubEnv("STANCEBENCH_DATABASE_ENGINE", engine);
      database = await openDatabase("site", settings);
    });
    afterAll(() => database.close());

    it("listens only on a socket in a private folder", async () => {
      expect(statSync(new URL(database.url).searchParams.get("host")!).mode & 0o777).toBe(0o700);
      expect(statSync(settings.home).mode & 0o777).toBe(0o700);
      expect(await db().$queryRaw`SELECT inet_server_port() AS port`).toEqual([{ port: null }]);
    });

    it("refuses a second site", async () => {
      await expect(openDatabase("site", settings)).rejects.toThrow(`already running from ${settings.home}`);
    });

    it("keeps each connection's statement apart while large parameters arrive", async () => {
      const pool = new pg.Pool({ connectionString: database.url, max: 6 });
      const large = Buffer.alloc(600_000, 1);
      const ask = (n: number) =>
        pool
          .query(`SELECT length($1::bytea) + ${n} AS n`, [n % 2 ? large : Buffer.alloc(0)])
          .then(({ rows }) => rows[0].n);
      const numbers = Array.from({ length: 36 }, (_, n) => n);
      expect(await Promise.all(numbers.map(ask))).toEqual(numbers.map((n) => n + (n % 2) * large.length));
      await pool.end();
    });

    it("keeps its data, and its engine, from one start to the next", async () => {
      const expiresAt = new Date("2030-06-01T12:00:00.123Z");
      await db().organiserLink.create({ data: { secretHash: "kept", expiresAt } });
      await database.close();
      vi.stubEnv("STANCEBENCH_DATABASE_ENGINE", engine === "pglite" ? "postgres" : "pglite");
      database = await openDatabase("site", settings);
      expect(database.engine).toBe(engine);
      expect(await db().organiserLink.findMany()).toEqual([{ secretHash: "kept", expiresAt }]);
    });

    if (engine === "pglite") return;
    it("stores instants rightly when the URL's options name another time zone", async () => {
      await disconnect();
      connect(`${database.url}&options=${encodeURIComponent("-c TimeZone=Asia/Tokyo")}`);
      const expiresAt = new Date("2030-06-01T12:00:00Z");
      await db().organiserLink.updateMany({ data: { expiresAt } });
      expect(await db().$queryRaw`SELECT extract(epoch FROM "expiresAt")::int AS at FROM "OrganiserLink"`).toEqual([
        { at: expiresAt.getTime() / 1000 },
      ]);
    });

    it("comes back after its server is killed", async () => {
      const pidFile = join(settings.home, "postgres", "postmaster.pid");
      const pid = () => Number.parseInt(readFileSync(pidFile, "utf8"), 10);
      const killed = pid();
      process.kill(killed, "SIGKILL");
      await vi.waitFor(() => expect(pid()).not.toBe(killed), { timeout: 30_000 });
      await vi.waitFor(async () => expect(await db().organiserLink.count()).toBe(1), { timeout: 30_000 });
    });
  });
}

describe("the lock on a home", () => {
  const home = scratchFolder();

  it("goes to at most one of those who want it at once, and is free once released", async () => {
    const attempts = await Promise.all(Array.from({ length: 8 }, () => tryLockHome(home)));
    const winners = attempts.filter((attempt): attempt is HomeLock => "holder" in attempt);
    expect(winners.length).toBeLessThanOrEqual(1);
    winners[0]?.release();
    const lock = (await tryLockHome(home)) as HomeLock;
    lock.holder.purpose = "site";
    expect(await tryLockHome(home)).toEqual({ heldBy: { pid: process.pid, purpose: "site" } });
    lock.release();
  });
});

describe("DATABASE_URL", () => {
  const home = scratchFolder();

  it("says what to check when there is no server, and does not repeat the password", async () => {
    const databaseUrl = `postgresql://me:hunter2@localhost/db?host=${join(dirname(home), "no-such-folder")}`;
    const error = await openDatabase("command", { home, cache: "", databaseUrl }).catch((error) => error);
    expect(error.message).toMatch(/Could not connect to PostgreSQL.*Check DATABASE_URL/);
    expect(error.message).not.toContain("hunter2");
  });
});
