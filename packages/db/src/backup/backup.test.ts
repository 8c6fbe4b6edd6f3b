import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { scratchFolder } from "@stancebench/testing/scratch";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { db } from "../client";
import { readMigrations } from "../migrate";
import { type OpenDatabase, openDatabase, withUnmigrated } from "../open";
import { readArchive, writeArchive } from "./archive";
import { restoreBackup } from "./restore";
import { writeBackup } from "./write";

const folder = scratchFolder();
const at = (name) => join(folder, name);
const siteAt = (name) => ({ home: at(name), cache: "" });
const backup = at("site.tar.gz");

const model = randomBytes(9 * 2 ** 20);
const upload = randomBytes(300_000);
const name = "Tab\t, \\N, 'quotes' and 😀";

function filesOf(held = new Map()) {
  return {
    held,
    keys: async () => [...held.keys()],
    read: async (key) => [held.get(key).subarray(0, 2 ** 23), held.get(key).subarray(2 ** 23)],
    write: async (key, content) => void held.set(key, await buffer(content)),
    remove: async (key) => void held.delete(key),
  };
}

async function rewritten(copy, change) {
  const entries = [];
  for await (const entry of readArchive(backup)) entries.push(change(entry));
  await writeArchive(at(copy), entries.filter(Boolean));
  return at(copy);
}

function withManifest(copy, changes) {
  return rewritten(copy, ({ name, bytes }) => ({
    name,
    bytes: name === "backup.json" ? Buffer.from(JSON.stringify({ ...JSON.parse(bytes), ...changes })) : bytes,
  }));
}

let source: OpenDatabase;
beforeAll(async () => {
  source = await openDatabase("site", siteAt("source"));
  const members = { create: { role: "owner", user: { create: { id: "u", name, email: "u@example.org" } } } };
  await db().team.create({ data: { id: "t", name, nameKey: "t", createdAt: new Date(1_234_567_890_123), members } });
  await db().upload.create({ data: { digest: "d", size: upload.length, bytes: upload } });
  await db().task.create({ data: { id: "task", definition: { z: 1, a: 2 }, builtIn: false, state: "ready" } });
  await db().$executeRaw`SELECT graphile_worker.add_job('work', '{"n":1}', job_key => 'once')`;
  const held = new Map(Object.entries({ "models/a/model": model, "models/empty": Buffer.alloc(0) }));
  await writeBackup(backup, siteAt("source"), filesOf(held));
});
afterAll(() => source.close());

it("writes a private file, and never over another", async () => {
  expect(statSync(backup).mode & 0o777).toBe(0o600);
  await expect(writeBackup(backup, siteAt("source"), filesOf())).rejects.toThrow("exists already");
  await expect(writeBackup(at("other"), siteAt("mistyped"), filesOf())).rejects.toThrow("There is no site");
  expect(existsSync(at("mistyped"))).toBe(false);
});

it("leaves nothing of a backup that fails", async () => {
  const failing = { ...filesOf(), keys: () => Promise.reject(new Error("The store is away")) };
  await expect(writeBackup(at("failed"), siteAt("source"), failing)).rejects.toThrow("The store is away");
  expect(readdirSync(folder).filter((name) => name.startsWith("failed"))).toEqual([]);
});

it("refuses to restore over a site", async () => {
  await expect(restoreBackup(backup, siteAt("source"), filesOf())).rejects.toThrow("holds a site already");
});

it("refuses a damaged or a later backup before it makes anything", async () => {
  const bytes = readFileSync(backup);
  const flipped = (place) => bytes.map((byte, index) => (index === place ? byte ^ 1 : byte));
  const damages = [bytes.subarray(0, -1), bytes.subarray(0, 5_000), flipped(5_000_000), "", "text", gzipSync("text")];
  for (const damage of damages) {
    writeFileSync(at("damaged"), damage);
    await expect(restoreBackup(at("damaged"), siteAt("unmade"), filesOf())).rejects.toThrow("is damaged");
  }
  for (const [copy, changes] of [
    ["format", { version: 2 }],
    ["schema", { migrations: [{ name: "29990101000000_future", checksum: "" }] }],
  ]) {
    await expect(restoreBackup(await withManifest(copy, changes), siteAt("unmade"), filesOf())).rejects.toThrow(
      "later",
    );
  }
  expect(existsSync(at("unmade"))).toBe(false);
});

it("undoes a restore that fails, then restores exactly, into a later schema and another engine", async () => {
  vi.stubEnv("STANCEBENCH_DATABASE_ENGINE", "pglite");
  const files = filesOf();
  const incomplete = await rewritten("incomplete", (entry) => !entry.name.startsWith("tables/Upload/") && entry);
  await expect(restoreBackup(incomplete, siteAt("copy"), files)).rejects.toThrow("a part is missing");
  expect(files.held.size).toBe(0);

  const later = { name: "29990101000000_rename", checksum: "", sql: 'ALTER TABLE "Team" RENAME name TO title' };
  expect(await restoreBackup(backup, siteAt("copy"), files, [...readMigrations(), later])).toMatchObject({ files: 2 });
  expect(files.held.get("models/a/model").equals(model)).toBe(true);
  expect(files.held.get("models/empty")).toHaveLength(0);
  await withUnmigrated(siteAt("copy"), async (client) => {
    const { rows } = await client.query(`
      SELECT title, "Team"."createdAt", bytes, definition::text, nextval('"Task_position_seq"')::int AS next, jobs.key
      FROM "Team", "Upload", "Task", graphile_worker.jobs`);
    const { bytes, ...rest } = rows[0];
    expect(bytes.equals(upload)).toBe(true);
    const createdAt = new Date(1_234_567_890_123);
    expect(rest).toEqual({ title: name, createdAt, definition: '{"z":1,"a":2}', next: 2, key: "once" });
    await client.query('DELETE FROM "Team"');
    expect((await client.query('SELECT FROM "Membership"')).rowCount).toBe(0);
  });
  expect((await writeBackup(at("again"), siteAt("copy"), filesOf())).rows).toMatchObject({ Upload: 1, Team: 0 });
});
