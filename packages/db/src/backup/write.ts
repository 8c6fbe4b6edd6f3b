import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { VERSION } from "@stancebench/settings/installation";
import type { Settings } from "@stancebench/settings/settings";
import type pg from "pg";
import { engineOf } from "../embedded/choose";
import { appliedMigrations } from "../migrate";
import { withUnmigrated } from "../open";
import { type Entry, writeArchive } from "./archive";
import { type BackupReport, FORMAT_VERSION, type Manifest, type StoredFiles } from "./format";
import { readJobs } from "./jobs";
import { listTables, PORTABLE_TEXT, readRows, readSequences } from "./tables";

const PIECE_BYTES = 8 * 2 ** 20;

function jsonEntry(name: string, value: unknown): Entry {
  return { name, bytes: Buffer.from(JSON.stringify(value)) };
}

function noSite({ home, databaseUrl }: Settings): UsageError {
  const place = databaseUrl ? "DATABASE_URL's database" : home;
  return new UsageError(
    `There is no site in ${place}. Set STANCEBENCH_HOME and DATABASE_URL as they are for \`serve\`.`,
  );
}

async function* piecesOf(key: string, content: AsyncIterable<Uint8Array>): AsyncGenerator<Entry> {
  const held: Uint8Array[] = [];
  let [size, number] = [0, 0];
  const piece = (): Entry => ({ name: `files/${key}/${number++}`, bytes: Buffer.concat(held.splice(0)) });
  for await (const chunk of content) {
    held.push(chunk);
    size += chunk.length;
    if (size < PIECE_BYTES) continue;
    size = 0;
    yield piece();
  }
  yield piece();
}

/** Counts what it yields in `report`. */
async function* entriesOf(client: pg.Client, files: StoredFiles, report: BackupReport): AsyncGenerator<Entry> {
  // One snapshot for every table, so the site can go on working.
  await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ${PORTABLE_TEXT}`);
  const tables = await listTables(client);
  yield jsonEntry("backup.json", {
    format: "stancebench-backup",
    version: FORMAT_VERSION,
    release: VERSION,
    createdAt: report.createdAt,
    migrations: await appliedMigrations(client),
    tables: Object.fromEntries(tables.map(({ name, columns }) => [name, columns])),
    sequences: await readSequences(client),
  } satisfies Manifest);
  for (const table of tables) {
    let count = 0;
    for await (const rows of readRows(client, table)) {
      yield jsonEntry(`tables/${table.name}/${count}`, rows);
      count += rows.length;
    }
    report.rows[table.name] = count;
  }
  yield { name: "jobs.json", bytes: Buffer.from(await readJobs(client)) };
  await client.query("COMMIT");
  // A file is stored before the row that names it, so listing them now misses none of the snapshot's.
  for (const key of await files.keys()) {
    const content = await files.read(key);
    if (!content) continue;
    yield* piecesOf(key, content);
    report.files++;
  }
  yield jsonEntry("end.json", { rows: report.rows, files: report.files });
}

/** Copies a site, running or not, as it was at one moment. It migrates nothing, so it can come before an upgrade. */
export async function writeBackup(file: string, settings: Settings, files: StoredFiles): Promise<BackupReport> {
  if (existsSync(file)) throw new UsageError(`${file} exists already. Give the new backup another name.`);
  if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`There is no folder ${dirname(file)}. Make it first.`);
  }
  if (!settings.databaseUrl && !engineOf(settings.home)) throw noSite(settings);
  return withUnmigrated(settings, async (client) => {
    if ((await appliedMigrations(client)).length === 0) throw noSite(settings);
    const report = { file, createdAt: new Date().toISOString(), rows: {}, files: 0 };
    await writeArchive(file, entriesOf(client, files, report));
    return report;
  });
}
