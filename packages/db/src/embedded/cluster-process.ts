import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { closeSync, lchownSync, openSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

export interface Owner {
  uid: number;
  gid: number;
}

/** PostgreSQL refuses to run as root, so root hands the cluster to a system account. */
export function clusterOwner(): Owner | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const account = spawnSync("id", ["postgres"]).status === 0 ? "postgres" : "nobody";
  const id = (flag: string): number => Number(execFileSync("id", [flag, account], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** Recursive, since a home that was copied or restored comes back owned by root. */
export function handOver(folder: string, owner: Owner | undefined): void {
  if (!owner || statSync(folder).uid === owner.uid) return;
  for (const name of [...readdirSync(folder, { recursive: true, encoding: "utf8" }), "."]) {
    lchownSync(join(folder, name), owner.uid, owner.gid);
  }
}

/** Runs the program in the shell's place, and interrupts it once our end of its standard input closes. */
const STOP_WITH_PARENT = 'exec 4<&0; ( (read -r _ <&4; kill -INT $$) >/dev/null 2>&1 & ); exec "$@" 4<&- </dev/null';

export interface ClusterCommand {
  program: string;
  args: string[];
  dataFolder: string;
  logFile: string;
  owner: Owner | undefined;
}

/** Starts one of PostgreSQL's programs so that it cannot outlive this process, even after kill -9. */
export function spawnOnCluster({ program, args, dataFolder, logFile, owner }: ClusterCommand): ChildProcess {
  const log = openSync(logFile, "a", 0o600);
  const data = openSync(dataFolder, "r");
  // The system account cannot pass through root's private folders, but it can start from an open one.
  const path = owner ? "/proc/self/fd/3" : dataFolder;
  const child = spawn("/bin/sh", ["-c", STOP_WITH_PARENT, "sh", program, "-D", path, ...args], {
    ...owner,
    cwd: "/",
    // Next's typings require NODE_ENV of every environment.
    env: { PATH: "/usr/bin:/bin", LC_ALL: "C", TZ: "UTC", NODE_ENV: "production" },
    stdio: ["pipe", log, log, data],
    // Ctrl-C must not reach the database before the site has finished its requests.
    detached: true,
  });
  closeSync(log);
  closeSync(data);
  return child;
}
