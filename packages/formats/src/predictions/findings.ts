import type { Problem, ProblemCode } from "@stancebench/core/problem";
import { quoted } from "../refused";

type Example = NonNullable<Problem["examples"]>[number];

const EXAMPLES = 3;

function shortened(text: string | undefined): string | undefined {
  return text?.slice(0, 80).toWellFormed().replaceAll("\0", "");
}

/** Counts the occurrences of one cause, and keeps the first few. */
export class Findings {
  count = 0;
  readonly examples: Example[] = [];

  add({ line, id, value }: Example): void {
    if (++this.count <= EXAMPLES) this.examples.push({ line, id: shortened(id), value: shortened(value) });
  }

  /** Such as `"FAVOUR" on line 12`. */
  first(part: "id" | "value"): string {
    const example = this.examples[0]!;
    return quoted(example[part] ?? "") + (example.line ? ` on line ${example.line}` : "");
  }

  /** One problem, or none if the cause never occurred. */
  problems(code: ProblemCode, message: () => string, more: Partial<Problem> = {}): Problem[] {
    const { count, examples } = this;
    return count === 0 ? [] : [{ code, message: message(), line: examples[0]!.line, count, examples, ...more }];
  }
}
