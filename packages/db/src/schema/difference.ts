/// <reference lib="dom" />
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from "@prisma/driver-adapter-utils";
import * as schemaEngine from "@prisma/schema-engine-wasm/schema_engine_bg";
import { installedPath } from "@stancebench/settings/installation";
import pg from "pg";
import { chooseEngine, startEngine } from "../embedded/choose";
import { migrate } from "../migrate";

const { CHAR, TEXT } = pg.types.builtins;

function loadEngine(): void {
  const folder = dirname(createRequire(import.meta.url).resolve("@prisma/schema-engine-wasm"));
  const compiled = new WebAssembly.Module(readFileSync(join(folder, "schema_engine_bg.wasm")));
  const { exports } = new WebAssembly.Instance(compiled, { "./schema_engine_bg.js": schemaEngine });
  schemaEngine.__wbg_set_wasm(exports);
  (exports.__wbindgen_start as () => void)();
}

/** The engine reads the catalogue, whose one-byte "char" type Prisma's adapter rejects. This adapter lets it through. */
function catalogueAdapter(pool: pg.Pool): PrismaPg {
  const charColumns = new WeakMap<object, number[]>();
  const query = pool.query.bind(pool) as (...args: unknown[]) => Promise<pg.QueryResult>;
  pool.query = (async (...args: unknown[]) => {
    const result = await query(...args);
    const columns = result.fields.flatMap(({ dataTypeID }, column) => (dataTypeID === CHAR ? [column] : []));
    for (const column of columns) result.fields[column]!.dataTypeID = TEXT;
    charColumns.set(result.rows, columns);
    return result;
  }) as typeof pool.query;

  const factory = new PrismaPg(pool);
  const connect = factory.connect.bind(factory);
  factory.connect = async () => {
    const adapter = await connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    adapter.queryRaw = async (statement) => {
      const result = await queryRaw(statement);
      for (const column of charColumns.get(result.rows) ?? []) result.columnTypes[column] = ColumnTypeEnum.Character;
      return result;
    };
    return adapter;
  };
  return factory;
}

async function sqlBetween(url: string, schema: string): Promise<string | undefined> {
  loadEngine();
  const pool = new pg.Pool({ connectionString: url, max: 1 });
  try {
    const adapter = bindMigrationAwareSqlAdapterFactory(catalogueAdapter(pool));
    const engine = await schemaEngine.SchemaEngine.new({ datamodels: [["schema.prisma", schema]] }, () => {}, adapter);
    const files = [{ path: "schema.prisma", content: schema }];
    const { exitCode, stdout } = await engine.diff({
      from: { tag: "schemaDatasource", files, configDir: "." },
      to: { tag: "schemaDatamodel", files },
      script: true,
      exitCode: true,
      filters: { externalTables: [], externalEnums: [] },
    });
    return exitCode === 0 ? undefined : stdout!;
  } finally {
    await pool.end();
  }
}

/** Every schema file, as one text. */
export function readSchema(): string {
  const folder = installedPath("prisma");
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".prisma"));
  return names
    .sort()
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("\n");
}

/** Replays the migrations in a scratch database, and gives the SQL that the schema still needs, if any. */
export async function missingSql(schema: string): Promise<string | undefined> {
  const home = mkdtempSync(join(tmpdir(), "stancebench-drift-"));
  const database = await startEngine(chooseEngine(home), home);
  try {
    await migrate(database.url);
    return await sqlBetween(database.url, schema);
  } finally {
    await database.stop();
    rmSync(home, { recursive: true, force: true });
  }
}
