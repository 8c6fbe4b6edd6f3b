import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@stancebench/testing/scratch";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { chooseEngine, startEngine } from "./embedded/choose";
import type { RunningEngine } from "./embedded/engine";
import { connectClient, migrate } from "./migrate";
import { missingSql, readSchema } from "./schema/difference";

describe("migrations", () => {
  const home = scratchFolder();
  const folder = scratchFolder();
  let engine: RunningEngine;
  beforeAll(async () => {
    engine = await startEngine(chooseEngine(home), home);
  });
  afterAll(() => engine.stop());

  function write(name: string, sql: string) {
    mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, name, "migration.sql"), sql);
  }

  async function tables() {
    const client = await connectClient(engine.url);
    const { rows } = await client.query("SELECT tablename FROM pg_tables WHERE tablename LIKE 't\\__' ORDER BY 1");
    await client.end();
    return rows.map((row) => row.tablename);
  }

  it("applies each once, and leaves nothing of one that fails", async () => {
    write("1_a", "CREATE TABLE t_a ();\n");
    write("2_b", "CREATE TABLE t_b (); SELECT 1 / 0;");
    await expect(migrate(engine.url, folder)).rejects.toThrow("division by zero");
    expect(await tables()).toEqual(["t_a"]);
    write("2_b", "CREATE TABLE t_b ();");
    await migrate(engine.url, folder);
    expect(await tables()).toEqual(["t_a", "t_b"]);
  });

  it("refuses an edited migration, and a database from a later release", async () => {
    write("2_b", "CREATE TABLE t_c ();");
    await expect(migrate(engine.url, folder)).rejects.toThrow("2_b has changed");
    rmSync(join(folder, "2_b"), { recursive: true });
    await expect(migrate(engine.url, folder)).rejects.toThrow("made by a later Stancebench");
  });
});

it("the drift check finds a column that no migration adds", async () => {
  const schema = readSchema();
  const sql = await missingSql(schema.replace("model Team {", "model Team {\n  motto String?"));
  expect(sql!.trim()).toMatch(/^-- AlterTable\nALTER TABLE "Team" ADD COLUMN +"motto" TEXT;$/);
});
