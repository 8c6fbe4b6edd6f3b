import { spawnSync } from "node:child_process";
import type { Report } from "@stancebench/core/report";
import { installedPath } from "@stancebench/settings/installation";

export const BUILT_CLI: string = installedPath("dist", "stancebench.js");

const PRINT_PEAK_MEMORY = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** Runs the built CLI as a process of its own, and returns the JSON that it prints. */
export function runCli<T = Report>(args: readonly string[], env: NodeJS.ProcessEnv = process.env): T {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BUILT_CLI, ...args, "--json"], {
    encoding: "utf8",
    env,
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`stancebench ${args[0]} failed: ${stdout}${stderr}`);
  return JSON.parse(stdout);
}

export interface Cost {
  seconds: number;
  /** The process's peak. */
  megabytes?: number;
}

/** What the built CLI takes as a whole process. */
export function costOf(args: readonly string[], env: NodeJS.ProcessEnv = process.env): Required<Cost> {
  const began = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ["--import", PRINT_PEAK_MEMORY, BUILT_CLI, ...args], {
    encoding: "utf8",
    env,
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - began) / 1000;
  if (status !== 0) throw new Error(`stancebench ${args[0]} failed: ${stderr}`);
  return { seconds, megabytes: (Number(stderr.trim().split("\n").at(-1)) * 1024) / 1e6 };
}
