// These scripts are JavaScript because they run before anything is built, and at the start of every command.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const NO_TELEMETRY = { DO_NOT_TRACK: "1", NEXT_TELEMETRY_DISABLED: "1", TURBO_TELEMETRY_DISABLED: "1" };

/**
 * Runs a tool at the root, and ends this process if it fails. Its output is shown only then, on standard error.
 * @param {string} tool
 * @param {string[]} args
 * @returns {void}
 */
export function runTool(tool, args) {
  const PATH = [join(ROOT, "node_modules", ".bin"), process.env.PATH].join(delimiter);
  const env = { ...process.env, ...NO_TELEMETRY, PATH };
  const { status, error, stdout, stderr } = spawnSync(tool, args, { cwd: ROOT, env, maxBuffer: 2 ** 28 });
  if (status === 0) return;
  console.error(error ? `Could not run ${tool}: ${error.message}` : `${stdout}${stderr}`);
  process.exit(3);
}
