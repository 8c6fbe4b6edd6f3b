// Builds the package for `npm pack`, `pnpm pack` and an install from git. A checkout builds on first use instead.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runTool } from "./run.mjs";

const { npm_command: command, npm_config_user_agent: agent = "" } = process.env;
const { packageManager } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

if (!agent.startsWith("pnpm") || command === "pack" || command === "publish") {
  // npm passes its own settings on, and `--dry-run` or `--global` must not reach the install below.
  for (const name of ["dry_run", "global", "location", "prefix"]) delete process.env[`npm_config_${name}`];
  const pnpm = ["--yes", packageManager];
  runTool("npx", [...pnpm, "install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"]);
  rmSync(join(ROOT, "dist"), { recursive: true, force: true });
  runTool("npx", [...pnpm, "run", "build"]);
}
