import { Failure } from "@stancebench/core/errors";
import type { Settings } from "@stancebench/settings/settings";
import pg from "pg";
import { applyMigrations, lockMigrations, type Migration, migrationsAfter, readMigrations } from "../migrate";
import { withUnmigrated } from "../open";
import { migrateQueue } from "../queue";
import { damaged, type Entry, readArchive } from "./archive";
import { type BackupReport, type Manifest, pieceOf, type StoredFiles, type Summary } from "./format";
import { addJobs } from "./jobs";
import { insertRows, listTables, PORTABLE_TEXT, setSequences, withoutForeignKeys } from "./tables";
import { verifyBackup } from "./verify";

interface Restoring {
  client: pg.Client;
  manifest: Manifest;
  files: StoredFiles;
  /** The keys of the files that this restore has added. */
  written: string[];
}

async function requireEmpty(client: pg.Client, { home, databaseUrl }: Settings): Promise<void> {
  if ((await listTables(client)).length === 0) return;
  const advice = databaseUrl
    ? "DATABASE_URL's database is not empty. Point it at a new one"
    : `${home} holds a site already. Set STANCEBENCH_HOME to a new folder`;
  throw new Failure(`${advice}: a restore overwrites nothing, and comes before the first \`serve\`.`);
}

async function load(entries: AsyncGenerator<Entry>, { client, manifest, files, written }: Restoring): Promise<Summary> {
  const loaded: Summary = { rows: {}, files: 0 };
  // A site that moves to a database server but keeps its home has its files already.
  const present = new Set(await files.keys());
  let next = await entries.next();
  async function* contentOf(key: string): AsyncGenerator<Buffer> {
    for (; !next.done && pieceOf("files", next.value.name) === key; next = await entries.next()) yield next.value.bytes;
  }
  while (!next.done) {
    const { name, bytes } = next.value;
    const [table, key] = [pieceOf("tables", name), pieceOf("files", name)];
    if (key && !present.has(key)) {
      await files.write(key, contentOf(key));
      written.push(key);
      loaded.files++;
      continue;
    }
    if (key && name.endsWith("/0")) loaded.files++;
    if (name === "jobs.json") await addJobs(client, String(bytes));
    if (table) {
      const rows = JSON.parse(String(bytes));
      await insertRows(client, table, manifest.tables[table]!, rows);
      loaded.rows[table] = (loaded.rows[table] ?? 0) + rows.length;
    }
    next = await entries.next();
  }
  return loaded;
}

function isWhole(loaded: Summary, { rows, files }: Summary): boolean {
  return loaded.files === files && Object.entries(rows).every(([table, count]) => (loaded.rows[table] ?? 0) === count);
}

/** Fills an empty site from a backup, and brings it up to today's schema, in one transaction. */
export async function restoreBackup(
  file: string,
  settings: Settings,
  files: StoredFiles,
  migrations: Migration[] = readMigrations(),
): Promise<BackupReport> {
  const { manifest, summary } = await verifyBackup(file);
  const later = migrationsAfter(manifest.migrations, migrations, "This backup");
  const earlier = migrations.filter((migration) => !later.includes(migration));
  await withUnmigrated(settings, async (client, url) => {
    await lockMigrations(client);
    await requireEmpty(client, settings);
    await migrateQueue(url);
    const written: string[] = [];
    try {
      await client.query(`BEGIN; ${PORTABLE_TEXT}`);
      await applyMigrations(client, earlier);
      // Rows that a migration adds are in the backup too.
      await client.query(`TRUNCATE ${Object.keys(manifest.tables).map(pg.escapeIdentifier)}`);
      await withoutForeignKeys(client, async () => {
        const loaded = await load(readArchive(file), { client, manifest, files, written });
        if (!isWhole(loaded, summary)) throw damaged(file, "a part is missing");
      });
      await setSequences(client, manifest.sequences);
      await applyMigrations(client, later);
      await client.query("ANALYZE");
    } catch (error) {
      for (const key of written) await files.remove(key);
      if (!(error instanceof pg.DatabaseError)) throw error;
      throw new Failure(`PostgreSQL refused the backup (${error.message}). Nothing was restored.`);
    }
    await client.query("COMMIT");
  });
  return { file, createdAt: manifest.createdAt, ...summary };
}
