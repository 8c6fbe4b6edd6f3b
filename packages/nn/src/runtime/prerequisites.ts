import { spawnSync } from "node:child_process";
import { statfsSync } from "node:fs";
import { Failure } from "@stancebench/core/errors";
import type { Platform } from "./platform";

const GIGABYTE = 2 ** 30;

/** Fails, before anything is downloaded, with one line for each thing that set-up lacks. */
export function checkPrerequisites(platform: Platform, folder: string): void {
  const tools = [
    { command: ["c++", "--version"], what: "a C++ compiler", fix: platform.installCompiler },
    { command: ["python3", "-m", "pip", "--version"], what: "Python's pip", fix: platform.installPip },
    { command: ["npm", "--version"], what: "npm", fix: "install Node.js from nodejs.org, which includes it" },
  ];
  const problems = tools
    .filter(({ command: [name, ...args] }) => spawnSync(name!, args, { stdio: "ignore" }).status !== 0)
    .map(({ what, fix }) => `Setting up TensorFlow needs ${what}: ${fix}`);

  const { bavail, bsize } = statfsSync(folder);
  if (bavail * bsize < platform.diskGigabytes * GIGABYTE) {
    problems.push(
      `Setting up TensorFlow needs ${platform.diskGigabytes} GB free in ${folder}: make room, or set STANCEBENCH_CACHE to a larger disk`,
    );
  }
  if (problems.length > 0) throw new Failure(problems.join("\n"));
}
