import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { installedPath } from "@stancebench/settings/installation";
import { readSettings } from "@stancebench/settings/settings";

const environment = join(readSettings().cache, "peers");

export const PYTHON: string = join(environment, "bin", "python");

// Machines may pin OpenBLAS to an old kernel, which would slow the peer.
const { OPENBLAS_CORETYPE: _kernel, OPENBLAS_L2_SIZE: _cacheSize, ...unpinned } = process.env;
export const PEER_ENV: NodeJS.ProcessEnv = unpinned;

export function peerScript(name: string): string {
  return installedPath("apps", "perf", "peers", name);
}

/** Installs a group's Python packages into the peers' own virtual environment. */
export function installPeers(requirements: readonly string[]): void {
  const toStderr = { stdio: ["ignore", 2, 2] } satisfies Parameters<typeof execFileSync>[2];
  if (!existsSync(PYTHON)) execFileSync("python3", ["-m", "venv", environment], toStderr);
  execFileSync(PYTHON, ["-m", "pip", "install", "--quiet", ...requirements], toStderr);
}

/** Runs a script of `peers/` and returns the JSON that it prints. */
export function runPeer<T>(name: string, args: readonly string[]): T {
  const options = { env: PEER_ENV, encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync(PYTHON, [peerScript(name), ...args], options));
}
