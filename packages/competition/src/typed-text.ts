import { UsageError } from "@stancebench/core/errors";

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
