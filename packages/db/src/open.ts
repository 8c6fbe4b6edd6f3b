import { mkdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "@stancebench/core/errors";
import { readSettings, type Settings } from "@stancebench/settings/settings";
import type pg from "pg";
import { connect, disconnect } from "./client";
import { chooseEngine, type EmbeddedEngine, startEngine } from "./embedded/choose";
import { type Holder, tryLockHome } from "./embedded/home-lock";
import { connectClient, migrate } from "./migrate";
import { migrateQueue } from "./queue";

const PATIENCE_MS = 120_000;

type Purpose = NonNullable<Holder["purpose"]>;
type Prepare = (url: string) => Promise<void>;

export interface OpenDatabase {
  url: string;
  /** `server`: one that this process did not start. */
  engine: EmbeddedEngine | "server";
  close(): Promise<void>;
}

async function migrateAll(url: string): Promise<void> {
  await migrate(url);
  await migrateQueue(url);
}

async function openEmbedded(home: string, purpose: Purpose, prepare: Prepare): Promise<OpenDatabase> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50 + Math.random() * 100)) {
    const lock = await tryLockHome(home);
    if ("heldBy" in lock) {
      const { purpose: theirs, pid, databaseUrl } = lock.heldBy;
      if (theirs === "site" && purpose === "site") {
        throw new Failure(`A site is already running from ${home} (process ${pid}). Stop it, or set STANCEBENCH_HOME.`);
      }
      if (theirs === "site" && databaseUrl) return { url: databaseUrl, engine: "server", close: async () => {} };
      continue;
    }
    lock.holder.purpose = purpose;
    let stopEngine: (() => Promise<void>) | undefined;
    const close = async (): Promise<void> => {
      Object.assign(lock.holder, { purpose: "command", databaseUrl: undefined });
      await stopEngine?.();
      lock.release();
    };
    try {
      const engine = chooseEngine(home);
      const { url, stop } = await startEngine(engine, home);
      stopEngine = stop;
      await prepare(url);
      lock.holder.databaseUrl = url;
      return { url, engine, close };
    } catch (error) {
      await close();
      throw error;
    }
  }
  throw new Failure(`Another stancebench command is still using the database in ${home}. Try again when it ends.`);
}

async function reach({ home, databaseUrl }: Settings, purpose: Purpose, prepare: Prepare): Promise<OpenDatabase> {
  mkdirSync(home, { recursive: true, mode: 0o700 });
  if (!databaseUrl) return openEmbedded(home, purpose, prepare);
  await prepare(databaseUrl);
  return { url: databaseUrl, engine: "server", close: async () => {} };
}

/**
 * Gives this process a migrated database, as `db()`: DATABASE_URL's, or else the home's own. A command shares the
 * database of a running site, and starts it for itself when there is none.
 */
export async function openDatabase(purpose: Purpose, settings: Settings = readSettings()): Promise<OpenDatabase> {
  const database = await reach(settings, purpose, migrateAll);
  connect(database.url);
  return { ...database, close: () => disconnect().finally(database.close) };
}

export async function withDatabase<T>(work: () => Promise<T>): Promise<T> {
  const database = await openDatabase("command");
  try {
    return await work();
  } finally {
    await database.close();
  }
}

/** For backup and restore, which must find a database as it is. A transaction that `work` leaves open is rolled back. */
export async function withUnmigrated<T>(
  settings: Settings,
  work: (client: pg.Client, url: string) => Promise<T>,
): Promise<T> {
  const database = await reach(settings, "command", async () => {});
  try {
    const client = await connectClient(database.url);
    return await work(client, database.url).finally(() => client.end());
  } finally {
    await database.close();
  }
}
