import { printParseErrorCode, visit } from "jsonc-parser";
import type { Limits } from "../limits";
import { fileName, quoted, Refused } from "../refused";
import { JsonSize } from "./json-size";

/** Unlike `JSON.parse`, this keeps each number's digits, each repeated key, and each value's line. */
export interface JsonNode {
  line: number;
  /** Its name in the object that holds it. */
  key?: string;
  kind: "object" | "array" | "scalar";
  /** A scalar as text; null is empty. */
  text: string;
  children: JsonNode[];
}

const NO_CHILDREN: JsonNode[] = [];

/** Python writes a missing number as a bare NaN. */
function withoutNaN(text: string): string {
  if (!text.includes("NaN")) return text;
  return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"?|NaN/g, (match) => (match === "NaN" ? "null" : match));
}

/** The first value in `source`, and whether more follows it, as in JSON Lines. */
export function parseJson(
  file: string,
  source: string,
  firstLine: number,
  limits: Limits,
): { root: JsonNode; more: boolean } {
  const text = withoutNaN(source);
  const open: JsonNode[] = [{ line: firstLine, kind: "array", text: "", children: [] }];
  let key: string | undefined;
  const size = new JsonSize(file, limits);
  let more = false;

  function add(kind: JsonNode["kind"], line: number, scalar = ""): void {
    size.add();
    const node = { line: firstLine + line, key, kind, text: scalar, children: kind === "scalar" ? NO_CHILDREN : [] };
    key = undefined;
    open.at(-1)!.children.push(node);
    if (kind === "scalar") return;
    size.open();
    open.push(node);
  }

  function close(): void {
    size.close();
    open.pop();
  }

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line) => add("object", line),
      onArrayBegin: (_offset, _length, line) => add("array", line),
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty: (name) => {
        key = name;
      },
      onLiteralValue: (value, offset, length, line) =>
        add("scalar", line, typeof value === "number" ? text.slice(offset, offset + length) : String(value ?? "")),
      onError: (code, offset, _length, line) => {
        more = printParseErrorCode(code) === "EndOfFileExpected";
        if (!more) throw invalidJson(file, firstLine + line, text.slice(offset, offset + 30));
      },
    },
    { allowTrailingComma: true },
  );
  return { root: open[0]!.children[0]!, more };
}

export function invalidJson(file: string, line: number, rest: string): Refused {
  const cause =
    rest.trim() === "" ? "it ends too early, so it may have been cut short" : `it breaks at ${quoted(rest)}`;
  const fix = rest.startsWith("'")
    ? "Write it with json.dump, not with print or str."
    : "Write it again with a JSON library.";
  return new Refused("unreadable", `${fileName(file)} is not valid JSON: on line ${line} ${cause}. ${fix}`, {
    file,
    line,
  });
}
