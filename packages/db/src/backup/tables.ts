import pg from "pg";
import type { Row } from "./format";

const BATCH_BYTES = 16 * 2 ** 20;
/** Allowed for a row's values other than its text and bytes. */
const ROW_BYTES = 16 * 2 ** 10;
const MAX_PARAMETERS = 30_000;
const AS_TEXT = { getTypeParser: () => (text: string) => text } as pg.CustomTypesConfig;
const quoted = pg.escapeIdentifier;

/** Makes each value's text exact, and the same on any server. */
export const PORTABLE_TEXT = `
  SET LOCAL TimeZone = 'UTC'; SET LOCAL DateStyle = 'ISO'; SET LOCAL extra_float_digits = 3;
  SET LOCAL bytea_output = 'hex'; SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0`;

export interface Table {
  name: string;
  columns: string[];
  /** Those that may hold megabytes. */
  large: string[];
}

/** Read from the catalogue, so that a new table is in the next backup with no change here. */
export async function listTables(client: pg.Client): Promise<Table[]> {
  const { rows } = await client.query<Table>(`
    SELECT relname AS name, json_agg(attname ORDER BY attnum) AS columns,
      coalesce(json_agg(attname) FILTER (WHERE atttypid IN ('bytea'::regtype, 'text'::regtype)), '[]') AS large
    FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
    WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()) AND relkind = 'r'
      AND attnum > 0 AND NOT attisdropped AND attgenerated = '' AND relname <> '_prisma_migrations'
    GROUP BY relname ORDER BY relname`);
  return rows;
}

export async function* readRows(client: pg.Client, { name, columns, large }: Table): AsyncGenerator<Row[]> {
  const sizes = ["0", ...large.map((column) => `coalesce(octet_length(${quoted(column)}), 0)`)];
  const { rows } = await client.query(`SELECT max(${sizes.join(" + ")}) AS widest FROM ${quoted(name)}`);
  const count = Math.ceil(BATCH_BYTES / (ROW_BYTES + rows[0].widest));
  await client.query(`DECLARE backup NO SCROLL CURSOR FOR SELECT ${columns.map(quoted)} FROM ${quoted(name)}`);
  for (;;) {
    const batch = await client.query({ text: `FETCH ${count} FROM backup`, rowMode: "array", types: AS_TEXT });
    if (batch.rows.length === 0) break;
    yield batch.rows;
  }
  await client.query("CLOSE backup");
}

export async function insertRows(client: pg.Client, table: string, columns: string[], rows: Row[]): Promise<void> {
  const step = Math.floor(MAX_PARAMETERS / columns.length);
  for (let start = 0; start < rows.length; start += step) {
    const batch = rows.slice(start, start + step);
    const values = batch.map((_, row) => `(${columns.map((_, column) => `$${row * columns.length + column + 1}`)})`);
    await client.query(`INSERT INTO ${quoted(table)} (${columns.map(quoted)}) VALUES ${values}`, batch.flat());
  }
}

/** Lets rows arrive in any order, with no need to be a superuser. Putting the keys back checks every one of them. */
export async function withoutForeignKeys(client: pg.Client, load: () => Promise<void>): Promise<void> {
  const { rows: keys } = await client.query<{ owner: string; name: string; definition: string }>(`
    SELECT conrelid::regclass::text AS owner, quote_ident(conname) AS name, pg_get_constraintdef(oid) AS definition
    FROM pg_constraint
    WHERE contype = 'f' AND connamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())`);
  await client.query(keys.map(({ owner, name }) => `ALTER TABLE ${owner} DROP CONSTRAINT ${name};`).join(""));
  await load();
  await client.query(
    keys.map((key) => `ALTER TABLE ${key.owner} ADD CONSTRAINT ${key.name} ${key.definition};`).join(""),
  );
}

export async function readSequences(client: pg.Client): Promise<Record<string, string>> {
  const { rows } = await client.query({
    text: "SELECT sequencename, last_value FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL",
    rowMode: "array",
  });
  return Object.fromEntries(rows);
}

export async function setSequences(client: pg.Client, sequences: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(sequences)) {
    await client.query("SELECT setval($1::text::regclass, $2)", [quoted(name), value]);
  }
}
