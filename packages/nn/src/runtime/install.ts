import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Progress } from "@stancebench/core/progress";
import { lock } from "proper-lockfile";
import { buildRuntime } from "./build";
import { type Build, NPM_PACKAGES, platformFor, TENSORFLOW_VERSION } from "./platform";
import { checkPrerequisites } from "./prerequisites";
import { LOADER_SOURCE, SESSION_OPTIONS_SOURCE } from "./shims";

/** A lock that has not been touched for this long belongs to a process that was killed. */
const STALE_MS = 20_000;

/** Named after all that goes into it, so that a release with another recipe never loads a stale build. */
export function runtimeFolder(cache: string, build: Build): string {
  const recipe = [process.platform, process.arch, NPM_PACKAGES, LOADER_SOURCE, SESSION_OPTIONS_SOURCE];
  const hash = createHash("sha256").update(JSON.stringify([...recipe, ...platformFor(build).cudaPackages]));
  const name = [TENSORFLOW_VERSION, ...(build === "cuda" ? [build] : []), hash.digest("hex").slice(0, 8)];
  return join(cache, "tensorflow", name.join("-"));
}

async function takeTurn(folder: string, progress: Progress, signal?: AbortSignal): Promise<() => Promise<void>> {
  for (let tries = 0; ; tries++) {
    try {
      // A laptop that sleeps loses its lock. No harm follows, as each attempt builds in a folder of its own.
      const release = await lock(folder, { realpath: false, stale: STALE_MS, onCompromised: () => {} });
      return () => release().catch(() => {});
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
    }
    if (tries === 0) progress.note("Waiting for another command that is setting up TensorFlow, or was just killed.");
    await setTimeout(500, undefined, { signal });
  }
}

/** A killed command's pip may still be writing there. What cannot be removed now is removed by the next attempt. */
async function removeAttempts(folder: string): Promise<void> {
  const attempts = (await readdir(dirname(folder))).filter((name) => name.startsWith(`${basename(folder)}.unfinished`));
  for (const name of attempts) await rm(join(dirname(folder), name), { recursive: true, force: true }).catch(() => {});
}

/** Returns the runtime's folder, which exists only when it is complete. One process builds it while others wait. */
export async function installRuntime(
  cache: string,
  build: Build,
  progress: Progress,
  signal?: AbortSignal,
): Promise<string> {
  const folder = runtimeFolder(cache, build);
  if (existsSync(folder)) return folder;

  await mkdir(dirname(folder), { recursive: true });
  const release = await takeTurn(folder, progress, signal);
  let attempt: string | undefined;
  try {
    if (existsSync(folder)) return folder;
    await removeAttempts(folder);
    const platform = platformFor(build);
    checkPrerequisites(platform, dirname(folder));
    progress.note(
      `Setting up TensorFlow ${TENSORFLOW_VERSION} for the ${build === "cuda" ? "GPU" : "CPU"}, once, in ${folder}`,
    );
    attempt = await mkdtemp(`${folder}.unfinished-`);
    await buildRuntime({ folder: attempt, platform, signal }, progress);
    // mkdtemp's folder is private, and a runner may be another user.
    await chmod(attempt, 0o755);
    await rename(attempt, folder);
    await removeAttempts(folder);
  } catch (error) {
    if (!existsSync(folder)) throw error;
  } finally {
    if (attempt) await rm(attempt, { recursive: true, force: true, maxRetries: 3 });
    await release();
  }
  return folder;
}
