import { type ChildProcess, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "@stancebench/core/errors";
import { log } from "@stancebench/settings/log";
import type { Binaries } from "./binaries";
import { clusterOwner, handOver, type Owner, spawnOnCluster } from "./cluster-process";
import { type RunningEngine, SOCKET_NAME, socketUrl } from "./engine";
import { makeShortFolder } from "./short-folder";

const START_ATTEMPTS = 20;

interface Cluster {
  binaries: Binaries;
  dataFolder: string;
  logFile: string;
  owner: Owner | undefined;
}

function failure({ logFile }: Cluster, what: string): Failure {
  const tail = readFileSync(logFile, "utf8").trim().split("\n").slice(-5).join("\n");
  return new Failure(`PostgreSQL could not ${what}. Its log, ${logFile}, ends:\n${tail}`);
}

function hasExited(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

/** Builds the cluster aside and then moves it into place, so that an interrupted first start leaves no half of one. */
async function create(cluster: Cluster): Promise<void> {
  const draft = mkdtempSync(`${cluster.dataFolder}-draft-`);
  try {
    handOver(draft, cluster.owner);
    const program = join(cluster.binaries.folder, "initdb");
    const args = ["--username=postgres", "--auth-local=trust", "--auth-host=reject", "--encoding=UTF8", "--locale=C"];
    const [status] = await once(spawnOnCluster({ ...cluster, program, args, dataFolder: draft }), "exit");
    if (status !== 0) throw failure(cluster, "create its database");
    renameSync(draft, cluster.dataFolder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

function readPidFile({ dataFolder }: Cluster): { pid: number; ready: boolean } | undefined {
  try {
    const lines = readFileSync(join(dataFolder, "postmaster.pid"), "utf8").split("\n");
    return { pid: Number(lines[0]), ready: lines[7]?.trim() === "ready" };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/**
 * We hold the home's lock, so an earlier server is either shutting down or dead. PostgreSQL would take a zombie, or a
 * stranger with its old process id, for a live one; its shared memory still guards against a real one.
 */
function clearStalePidFile(cluster: Cluster): void {
  const earlier = readPidFile(cluster);
  if (!earlier) return;
  const running = spawnSync("ps", ["-o", "stat=,comm=", "-p", String(earlier.pid)], { encoding: "utf8" });
  if (running.error || /^\s*[^Z\s]\S*\s.*postgres\s*$/.test(running.stdout)) return;
  rmSync(join(cluster.dataFolder, "postmaster.pid"), { force: true });
}

/** Tries more than once, because the processes of a killed server take a moment to go. */
async function launch(cluster: Cluster, socketFolder: string): Promise<ChildProcess> {
  const program = join(cluster.binaries.folder, "postgres");
  const args = ["-k", socketFolder, "-p", "5432", "-c", "listen_addresses=", "-c", "jit=off"];
  for (let attempt = 0; attempt < START_ATTEMPTS; attempt++) {
    clearStalePidFile(cluster);
    rmSync(join(socketFolder, `${SOCKET_NAME}.lock`), { force: true });
    const server = spawnOnCluster({ ...cluster, program, args });
    while (!hasExited(server)) {
      const state = readPidFile(cluster);
      if (state?.ready && state.pid === server.pid) return server;
      await sleep(20);
    }
    await sleep(500);
  }
  throw failure(cluster, "start");
}

/** Runs a private cluster from installed binaries, and starts it again if it dies. */
export async function startCluster(binaries: Binaries, dataFolder: string): Promise<RunningEngine> {
  const cluster: Cluster = { binaries, dataFolder, logFile: `${dataFolder}.log`, owner: clusterOwner() };
  if (!existsSync(dataFolder)) await create(cluster);
  handOver(dataFolder, cluster.owner);
  chmodSync(dataFolder, 0o700);
  const sockets = makeShortFolder();
  handOver(sockets.path, cluster.owner);

  let stopping = false;
  let current: Promise<ChildProcess | undefined>;
  const keepRunning = async (): Promise<ChildProcess> => {
    const server = await launch(cluster, sockets.path);
    return server.once("exit", () => {
      if (stopping) return;
      log.error("PostgreSQL stopped unexpectedly. Starting it again.");
      current = keepRunning().catch((error: Error) => void log.error(error.message));
    });
  };
  const stop = async (): Promise<void> => {
    stopping = true;
    const server = await current;
    if (server?.kill("SIGINT")) await once(server, "exit");
    sockets.remove();
  };
  current = keepRunning();
  await current.catch((error) => {
    sockets.remove();
    throw error;
  });
  return { url: socketUrl(sockets.path), stop };
}
