import { Failure } from "@stancebench/core/errors";
import type { Problem, ProblemCode, Refusal } from "@stancebench/core/problem";

/** A file that cannot be read any further. */
export class Refused extends Failure {
  override name = "Refused";
  readonly problem: Problem;

  constructor(code: ProblemCode, message: string, where: Omit<Problem, "code" | "message"> = {}) {
    super(message);
    this.problem = { code, message, ...where };
  }
}

/** Users' text inside a message: quoted, on one line, and short. */
export function quoted(text: string, longest = 60): string {
  return JSON.stringify(text.length > longest ? `${text.slice(0, longest).toWellFormed()}…` : text.toWellFormed());
}

/** File names are often long paths, which differ at their end. */
export function fileName(name: string): string {
  return quoted(name.length > 120 ? `…${name.slice(-119)}` : name, 120);
}

export function tooLarge(file: string, what: string): Refused {
  return new Refused(
    "too-large",
    `${fileName(file)} has more than ${what}, which is the limit. Keep only the ids and labels.`,
    { file },
  );
}

/** Turns a thrown refusal into a returned one. */
export async function orRefusal<T>(read: () => T | Promise<T>): Promise<T | Refusal> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Refused) return { problems: [error.problem] };
    throw error;
  }
}
