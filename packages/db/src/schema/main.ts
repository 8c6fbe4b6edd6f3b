// `pnpm drift` checks that the migrations add up to the schema. `pnpm migration NAME` writes the one that is missing.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installedPath } from "@stancebench/settings/installation";
import { missingSql, readSchema } from "./difference";

const name = process.argv[2];
const sql = await missingSql(readSchema());
if (!sql) {
  console.log("The migrations match the schema.");
} else if (name) {
  const stamp = new Date().toISOString().replace(/\D/g, "").slice(0, 14);
  const folder = installedPath("prisma", "migrations", `${stamp}_${name}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "migration.sql"), sql);
  console.log(`Wrote ${folder}.`);
} else {
  console.error(`The schema has drifted from its migrations. \`pnpm migration NAME\` would write:\n\n${sql}`);
  process.exitCode = 1;
}
