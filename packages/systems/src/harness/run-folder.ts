import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join, resolve } from "node:path";
import { Failure, UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { digestOf } from "@stancebench/tasks/cache";
import { RUN_FORMAT_VERSION, type RunIdentity, runIdentitySchema } from "@stancebench/tasks/run-record";
import * as z from "zod";
import { differingKeys } from "./config";
import { readOrAdvise } from "./read-or-advise";

export const OUTPUT_FILE = "output.json";
const STATE_FILE = "state.json";
const LOCK_FILE = ".lock";

const stateSchema = z.object({
  formatVersion: z.literal(RUN_FORMAT_VERSION),
  identity: runIdentitySchema,
  /** By earlier sittings. */
  spent: z.object({ seconds: z.number(), cpuSeconds: z.number(), peakMemoryMiB: z.number() }),
});

export type Spent = z.infer<typeof stateSchema>["spent"];

function holdsRun(folder: string): boolean {
  return existsSync(join(folder, STATE_FILE));
}

/** `out` is the run's own folder, unless it has to hold several runs or has other things in it already. */
export function chooseFolder(identity: RunIdentity, out: string | undefined, alone: boolean): string {
  const { system, task, preset, seed } = identity;
  const name = `${system}-${preset}-seed${seed}-${digestOf(identity).slice(0, 8)}`;
  if (!out) return resolve("runs", task, name);
  if (existsSync(out) && !statSync(out).isDirectory())
    throw new UsageError(`--out needs a folder, but ${out} is a file.`);
  if (!alone && holdsRun(out)) throw new UsageError(`${out} holds a single run. Choose another --out for several.`);
  const isEmpty = !existsSync(out) || readdirSync(out).every((entry) => entry === LOCK_FILE);
  return alone && (isEmpty || holdsRun(out)) ? out : join(out, name);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** The lock names its process instead of expiring, because native training steps can block timers for minutes. */
function lock(folder: string): void {
  const path = join(folder, LOCK_FILE);
  if (existsSync(path)) {
    const [pid, host] = readFileSync(path, "utf8").split(" ");
    const isStale = !host || (host === hostname() && (Number(pid) === process.pid || !isRunning(Number(pid))));
    if (!isStale) throw new Failure(`Process ${pid} on ${host} is running in ${folder}. If it is not, delete ${path}.`);
    rmSync(path);
  }
  writeFileSync(path, `${process.pid} ${hostname()}`, { flag: "wx" });
}

/** A folder that belongs to one run's identity, and to one process at a time. */
export class RunFolder {
  spent: Spent = { seconds: 0, cpuSeconds: 0, peakMemoryMiB: 0 };
  resumed = false;

  private constructor(
    readonly path: string,
    private readonly identity: RunIdentity,
  ) {}

  static async open(path: string, identity: RunIdentity, fresh: boolean): Promise<RunFolder> {
    mkdirSync(path, { recursive: true });
    lock(path);
    const folder = new RunFolder(path, identity);
    try {
      if (holdsRun(path)) folder.#reopen(fresh);
      if (fresh) folder.#empty();
      await folder.saveSpent(folder.spent);
      return folder;
    } catch (error) {
      folder.close();
      throw error;
    }
  }

  #reopen(fresh: boolean): void {
    const fix = "Choose another --out, or delete that folder.";
    const { identity, spent } = readOrAdvise(join(this.path, STATE_FILE), stateSchema, fix);
    const differences = differingKeys(identity, JSON.parse(JSON.stringify(this.identity)));
    if (differences.length > 0) {
      const causes = differences.includes("system") ? ["system"] : differences.slice(0, 5);
      throw new UsageError(`${this.path} holds a run with another ${listed(causes)}. ${fix}`);
    }
    if (fresh) return;
    this.spent = spent;
    this.resumed = true;
  }

  #empty(): void {
    const made = readdirSync(this.path).filter((entry) => entry !== LOCK_FILE && entry !== STATE_FILE);
    for (const entry of made) rmSync(join(this.path, entry), { recursive: true });
  }

  async writeJson(file: string, value: unknown, indent?: number): Promise<void> {
    await writeAtomically(join(this.path, file), `${JSON.stringify(value, null, indent)}\n`);
  }

  saveSpent(spent: Spent): Promise<void> {
    return this.writeJson(STATE_FILE, { formatVersion: RUN_FORMAT_VERSION, identity: this.identity, spent }, 2);
  }

  close(): void {
    rmSync(join(this.path, LOCK_FILE), { force: true });
  }
}
