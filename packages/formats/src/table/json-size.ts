import { counted } from "@stancebench/core/wording";
import { type Limits, MAX_JSON_DEPTH } from "../limits";
import { tooLarge } from "../refused";

/** Counts the values of JSON as they come, and refuses the first that is past a limit. */
export class JsonSize {
  private values = 0;
  /** So far, of each open array or object. The first counts the lines of JSON Lines. */
  private readonly members = [0];

  constructor(
    private readonly file: string,
    private readonly limits: Limits,
  ) {}

  add(): void {
    const { file, limits, members } = this;
    if (++this.values > limits.cells) throw tooLarge(file, counted(limits.cells, "value"));
    if (++members[members.length - 1]! > limits.rows) throw tooLarge(file, counted(limits.rows, "row"));
  }

  open(): void {
    if (this.members.push(0) > MAX_JSON_DEPTH + 1) throw tooLarge(this.file, `${MAX_JSON_DEPTH} levels of nesting`);
  }

  close(): void {
    if (this.members.length > 1) this.members.pop();
  }

  get depth(): number {
    return this.members.length - 1;
  }
}

/**
 * Parsing up to a limit takes gigabytes, so this first counts by commas and brackets alone. A comment can mislead it,
 * so the parser counts again.
 */
export function checkJsonSize(file: string, text: string, limits: Limits): void {
  // Each value takes two characters or more.
  if (text.length < 2 * Math.min(limits.rows, limits.cells)) return;
  const size = new JsonSize(file, limits);
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') for (at++; at < text.length && text[at] !== '"'; ) at += text[at] === "\\" ? 2 : 1;
    else if (character === "," && size.depth > 0) size.add();
    else if (character === "{" || character === "[") {
      if (size.depth === 0) size.add();
      size.open();
      size.add();
    } else if (character === "}" || character === "]") size.close();
  }
}
