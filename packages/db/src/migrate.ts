import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { installedPath } from "@stancebench/settings/installation";
import pg from "pg";

/** Prisma's own lock and ledger, so that `prisma migrate` and this code can take turns on one database. */
const PRISMA_LOCK = 72707369;
const CREATE_LEDGER = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id varchar(36) PRIMARY KEY,
    checksum varchar(64) NOT NULL,
    finished_at timestamptz,
    migration_name varchar(255) NOT NULL,
    logs text,
    rolled_back_at timestamptz,
    started_at timestamptz NOT NULL DEFAULT now(),
    applied_steps_count integer NOT NULL DEFAULT 0
  )`;

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

type Applied = Omit<Migration, "sql">;

export function readMigrations(folder = installedPath("prisma", "migrations")): Migration[] {
  const names = readdirSync(folder).filter((name) => /^\d/.test(name));
  return names.sort().map((name) => {
    const sql = readFileSync(join(folder, name, "migration.sql"), "utf8").replaceAll("\r\n", "\n");
    return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
  });
}

export async function connectClient(url: string): Promise<pg.Client> {
  try {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 15_000 });
    // A connection that drops also fails the query that is waiting on it, which is where it is reported.
    await client.on("error", () => {}).connect();
    return client;
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Failure(
      `Could not connect to PostgreSQL (${message || code}). Check DATABASE_URL, or unset it to use the embedded database.`,
    );
  }
}

/** Until the client's session ends. */
export async function lockMigrations(client: pg.Client): Promise<void> {
  await client.query("SELECT pg_advisory_lock($1)", [PRISMA_LOCK]);
}

export async function appliedMigrations(client: pg.Client): Promise<Applied[]> {
  if (!(await client.query("SELECT to_regclass('_prisma_migrations') AS ledger")).rows[0].ledger) return [];
  const { rows } = await client.query<Applied>(
    "SELECT migration_name AS name, checksum FROM _prisma_migrations WHERE finished_at IS NOT NULL ORDER BY 1",
  );
  return rows;
}

/** `what` names the thing that has had `applied`, as in "This database". */
export function migrationsAfter(applied: Applied[], migrations: Migration[], what: string): Migration[] {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) throw new Failure(`${what} was made by a later Stancebench (${name}). Upgrade to open it.`);
    if (known.checksum !== checksum) {
      throw new Failure(`The migration ${name} has changed since it was applied. Restore it, and add a new one.`);
    }
  }
  return migrations.filter(({ name }) => !applied.some((done) => done.name === name));
}

/** Inside the caller's transaction. */
export async function applyMigrations(client: pg.Client, migrations: Migration[]): Promise<void> {
  await client.query(CREATE_LEDGER);
  for (const { name, sql, checksum } of migrations) {
    await client.query(sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksum, name],
    );
  }
}

/** Applies Prisma's migration folders, one transaction each. `prisma migrate` would need a downloaded engine. */
export async function migrate(url: string, folder?: string): Promise<void> {
  const client = await connectClient(url);
  try {
    await lockMigrations(client);
    for (const migration of migrationsAfter(await appliedMigrations(client), readMigrations(folder), "This database")) {
      await client.query("BEGIN");
      await applyMigrations(client, [migration]);
      await client.query("COMMIT");
    }
  } finally {
    // Ending the session frees the lock and rolls back a migration that failed.
    await client.end();
  }
}
