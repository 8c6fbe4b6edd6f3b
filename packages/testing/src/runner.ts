import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { BUILT_CLI } from "./built-cli";

/** Fine-tuned with transformers on sample-mandates' stance. Each folder has Python's labels for the test split. */
export function recordedClassifier(family: "bert" | "roberta" | "distilbert"): string {
  return fileURLToPath(new URL(`../../systems/src/evaluate/recorded/${family}`, import.meta.url));
}

export function childrenOf(pid: number): number[] {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid="], { encoding: "utf8" }).trim().split("\n");
  return rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .flatMap(([id, parent]) => (parent === pid ? [id!] : []));
}

export interface StartedRunner {
  /** The process that takes jobs. The command starts another if it dies. */
  worker(): number;
  /** All that it has written to standard error. */
  log(): string;
  /** kill -9, with nothing left to start it again. */
  kill(): Promise<void>;
  stop(): Promise<void>;
}

/** Runs the built CLI's `runner`. The settings must name a site's home or database. */
export async function startRunner(name: string, settings: Record<string, string>): Promise<StartedRunner> {
  const env = { ...process.env, DATABASE_URL: "", STANCEBENCH_STORE: "", STANCEBENCH_DEVICE: "cpu", ...settings };
  const command = spawn(process.execPath, [BUILT_CLI, "runner", "--name", name, "--json"], { env });
  const exited = once(command, "close");
  let log = "";
  command.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const [printed] = await Promise.race([once(command.stdout, "data"), exited]);
  if (!String(printed).includes('"store"')) throw new Error(`The runner did not start. ${printed} ${log}`);
  const worker = (): number => childrenOf(command.pid!)[0]!;
  return {
    worker,
    log: () => log,
    async kill() {
      process.kill(worker(), "SIGKILL");
      command.kill("SIGKILL");
      await exited;
    },
    async stop() {
      command.kill("SIGTERM");
      await exited;
    },
  };
}
