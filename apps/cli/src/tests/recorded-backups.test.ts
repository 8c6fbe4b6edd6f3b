import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { signIn } from "@stancebench/competition/accounts/sessions";
import { leaderboard } from "@stancebench/competition/boards/leaderboard";
import { VISITOR } from "@stancebench/competition/viewer";
import { db } from "@stancebench/db/client";
import { withDatabase } from "@stancebench/db/open";
import { runBuiltCli } from "@stancebench/testing/built-cli";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it, vi } from "vitest";

const recorded = fileURLToPath(new URL("recorded", import.meta.url));
const folder = scratchFolder();

it.each(readdirSync(recorded).filter((name) => name.endsWith(".tar.gz")))("%s still restores", async (name) => {
  const { account, team, id, scores, file, model } = JSON.parse(
    readFileSync(join(recorded, name.replace(/tar\.gz$/, "json"))),
  );
  vi.stubEnv("STANCEBENCH_HOME", join(folder, name));
  vi.stubEnv("STANCEBENCH_STORE", "");
  vi.stubEnv("DATABASE_URL", "");
  expect(await runBuiltCli(["restore", join(recorded, name)])).toMatchObject({ status: 0 });
  expect(readFileSync(join(folder, name, "files", model.key), "utf8")).toBe(model.content);
  await withDatabase(async () => {
    const { entries } = await leaderboard(VISITOR, { task: "sample-mandates", phase: "test" });
    expect(entries).toContainEqual(expect.objectContaining({ team, scores: scores.stance }));
    const { upload } = await db().submission.findUnique({ where: { id }, include: { upload: true } });
    expect(Buffer.from(upload.bytes).toString()).toBe(file);
    expect(await signIn(account)).not.toEqual([]);
  });
});
