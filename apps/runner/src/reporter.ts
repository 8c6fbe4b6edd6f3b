import { type Attempt, report } from "@stancebench/competition/jobs/attempts";
import type { Line } from "@stancebench/competition/jobs/log";

const MOST_LINES = 5_000;
const DETAIL_EVERY_MS = 60_000;

/** Gathers an attempt's progress and log between two writes. Its team sees the names of steps, and nothing else. */
export class Reporter {
  #step?: string;
  #percent?: number;
  #lines: Line[] = [];
  #count = 0;
  #detailAt = Date.now();

  constructor(
    private readonly attempt: Attempt,
    private readonly leaseSeconds: number,
  ) {}

  #add(text: string, forTeam: boolean): void {
    if (++this.#count > MOST_LINES) return;
    this.#lines.push({ at: new Date(), text: this.#count < MOST_LINES ? text : "The log is full.", forTeam });
  }

  note = (text: string): void => this.#add(text, false);

  step(name: string, percent?: number, detail?: string): void {
    if (name !== this.#step) this.#add(name, true);
    this.#step = name;
    this.#percent = percent;
    if (!detail || Date.now() - this.#detailAt < DETAIL_EVERY_MS) return;
    this.#detailAt = Date.now();
    this.note(`${name}: ${detail}`);
  }

  /** Also renews the lease. False once the job is no longer this attempt's. */
  async flush(): Promise<boolean> {
    const lines = this.#lines.splice(0);
    try {
      return await report(this.attempt, { step: this.#step, percent: this.#percent, lines }, this.leaseSeconds);
    } catch (error) {
      this.#lines.unshift(...lines);
      throw error;
    }
  }
}
