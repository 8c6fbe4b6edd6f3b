import { UsageError } from "@stancebench/core/errors";
import type * as z from "zod";

/** Control characters, and the marks that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Cs}]/gu;

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").replace(UNPRINTABLE, "").trim();
}

/** A line that someone typed, fit to store and show. `what` names it in a message, as in "A team's name". */
export function typedLine(text: string, what: string, { min = 0, max }: { min?: number; max: number }): string {
  const line = oneLine(text).normalize("NFC");
  if (line.length < min) throw new UsageError(`${what} cannot be empty.`);
  if (line.length > max) throw new UsageError(`${what} can have at most ${max} characters, not ${line.length}.`);
  return line;
}

/** Like `typedLine`, for text of several lines. */
export function typedText(text: string, what: string, { max }: { max: number }): string {
  const lines = text
    .toWellFormed()
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "")
    .trim();
  if (lines.length > max) throw new UsageError(`${what} can have at most ${max} characters, not ${lines.length}.`);
  return lines;
}

/** What a form or a request gave, or a message that names each field at fault. */
export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(
    ({ path, message }) => `${path.length > 0 ? `${path.join(".")}: ` : ""}${message}.`,
  );
  throw new UsageError(faults.join(" "));
}

/** An instant inside a sentence. */
export function inUtc(instant: Date): string {
  return `${instant.toISOString().slice(0, 19).replace("T", " ")} UTC`;
}
