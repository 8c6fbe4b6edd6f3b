import { type ChildProcessByStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";

export const WORKLOADS = ["pre-training", "fine-tuning", "prediction"] as const;
export type Workload = (typeof WORKLOADS)[number];
export type Side = "ours" | "padded" | "sorted";

/** The matrix product whose best speed is taken for the machine's peak: [rows, inputs, outputs]. */
export const PEAK_SHAPE = [2048, 768, 3072] as const;
export const PEAK_ROUNDS = 12;

/** Each is answered with a number: seconds for a turn, operations a second for the peak, bytes for memory. */
export type Request = { ask: "turn"; side: Side; examples: number[] } | { ask: "peak" } | { ask: "memory" };

/** A process that holds a model and works only when asked, so that the sides can take turns. */
export class Contestant {
  readonly #process: ChildProcessByStdio<Writable, Readable, null>;
  readonly #answers: AsyncIterator<string>;
  readonly #ended: Promise<unknown>;

  constructor(command: string, args: readonly string[], env: NodeJS.ProcessEnv) {
    this.#process = spawn(command, args, { env, stdio: ["pipe", "pipe", "inherit"] });
    this.#answers = createInterface({ input: this.#process.stdout })[Symbol.asyncIterator]();
    this.#ended = once(this.#process, "close");
  }

  async ask(request: Request): Promise<number> {
    this.#process.stdin.write(`${JSON.stringify(request)}\n`);
    const { done, value } = await this.#answers.next();
    if (done) throw new Error(`${this.#process.spawnargs.join(" ")} ended early.`);
    return JSON.parse(value);
  }

  async close(): Promise<void> {
    this.#process.stdin.end();
    await this.#ended;
  }
}
