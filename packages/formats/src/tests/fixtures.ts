import { buildGold } from "@stancebench/core/gold";
import type { LabelledItem } from "@stancebench/core/item";
import type { Problem } from "@stancebench/core/problem";
import { type Task, taskSchema } from "@stancebench/core/task";
import { zipSync } from "fflate";
import type { TaskSplit } from "../predictions/expectation";
import { type Accepted, readPredictions, type Upload } from "../predictions/read";

export interface Fixture extends TaskSplit {
  items: LabelledItem[];
}

const metrics = [{ id: "macro_f1", title: "Macro-F1", kind: "macro_f1" }];
const STANCES = ["FAVOR", "AGAINST", "NONE"];

function taskOf(id: string, predictionFormat: unknown, subtasks: unknown[]): Task {
  return taskSchema.parse({
    id,
    title: id,
    summary: "",
    splits: ["dev", "test"],
    predictionFormat,
    subtasks,
    slices: ["claim"],
  });
}

function fixture(task: Task, split: string, items: LabelledItem[]): Fixture {
  return { task, items, gold: buildGold(task, split, items) };
}

/** Above 2^53, like a tweet's, and changed by a trip through a double. */
export function tweetId(number: number): string {
  return String(1307558525371965443n + BigInt(number) * 1000003000001n);
}

/** Six scored items, then two that are released but not scored. */
export function claims(split = "test", first = 0): Fixture {
  const task = taskOf("claims", { kind: "table" }, [
    { id: "stance", title: "Stance", labels: STANCES, aliases: { NEITHER: "NONE" }, metrics },
    { id: "premise", title: "Premise", labels: ["0", "1"], metrics },
  ]);
  const items = Array.from({ length: 8 }, (_, at) => ({
    id: tweetId(first + at),
    text: `text ${at}`,
    fields: { claim: "masks" },
    labels: at < 6 ? { stance: STANCES[at % 3], premise: String(at % 2) } : {},
  }));
  return fixture(task, split, items);
}

/** Two threads of two posts. */
export function rumours(): Fixture {
  const confidence = { threshold: 0.5, abstain: "unverified" };
  const task = taskOf("rumours", { kind: "answer-json" }, [
    {
      id: "stance",
      title: "Stance",
      labels: ["support", "deny", "query", "comment"],
      answerKey: "subtaskaenglish",
      metrics,
    },
    {
      id: "veracity",
      title: "Veracity",
      labels: ["true", "false", "unverified"],
      answerKey: "subtaskbenglish",
      unit: "thread",
      confidence,
      metrics,
    },
  ]);
  return fixture(task, "test", [
    { id: tweetId(50), text: "", fields: { thread: tweetId(50) }, labels: { stance: "support", veracity: "true" } },
    { id: tweetId(51), text: "", fields: { thread: tweetId(50) }, labels: { stance: "deny" } },
    { id: "7e51", text: "", fields: { thread: "7e51" }, labels: { stance: "query", veracity: "unverified" } },
    { id: "dq9zx", text: "", fields: { thread: "7e51" }, labels: { stance: "comment" } },
  ]);
}

/** Files of lines: `cats.txt` and `dogs.txt`. */
export function targets(split = "test", sizes = { cats: 2, dogs: 3 }): Fixture {
  const task = taskOf("targets", { kind: "lines", fileBy: "target" }, [
    {
      id: "stance",
      title: "Stance",
      labels: ["none", "against", "favor"],
      aliases: { 0: "none", 1: "against", 2: "favor" },
      metrics,
    },
  ]);
  const items = Object.entries(sizes).flatMap(([target, size]) =>
    Array.from({ length: size }, (_, at) => ({
      id: `${split}-${target}-${at + 1}`,
      text: "",
      fields: { target },
      labels: { stance: "favor" },
    })),
  );
  return fixture(task, split, items);
}

export function bytesOf(content: string | Uint8Array): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

export function zip(files: Record<string, string | Uint8Array>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, bytesOf(content)])));
}

/** The smallest xlsx that spreadsheets open. Numbers are stored as numbers, and the rest as text. */
export function workbook(sheets: Record<string, (string | number)[][]>, rawRows = ""): Uint8Array {
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const cell = (value: string | number, place: string): string =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells: (string | number)[], at: number): string =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${"ABCDEFGH"[column]}${at + 1}`)).join("")}</row>`;
  const names = Object.keys(sheets);
  return zip({
    "xl/workbook.xml": `<workbook xmlns:r="${relations}"><sheets>${names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => `<Relationship Id="r${at}" Type="${relations}/worksheet" Target="worksheets/sheet${at}.xml"/>`).join("")}</Relationships>`,
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at}.xml`,
        `<worksheet><sheetData>${sheets[name]!.map(row).join("")}${rawRows}</sheetData></worksheet>`,
      ]),
    ),
  });
}

export function read(
  { task, gold }: TaskSplit,
  content: string | Uint8Array,
  more: Partial<Upload> = {},
): ReturnType<typeof readPredictions> {
  return readPredictions({ task, gold, files: [{ name: "upload", bytes: bytesOf(content) }], ...more });
}

export async function accepted(...upload: Parameters<typeof read>): Promise<Accepted> {
  const result = await read(...upload);
  if ("problems" in result) throw new Error(`Refused: ${JSON.stringify(result.problems)}`);
  return result;
}

/** By subtask, the labels that were read, by name. */
export async function labelsRead(...upload: Parameters<typeof read>): Promise<Record<string, string[]>> {
  const { predictions } = await accepted(...upload);
  const entered = upload[0].task.subtasks.filter(({ id }) => predictions[id]);
  return Object.fromEntries(
    entered.map(({ id, labels }) => [id, Array.from(predictions[id]!.labels, (label) => labels[label]!)]),
  );
}

export async function refused(...upload: Parameters<typeof read>): Promise<Problem[]> {
  const result = await read(...upload);
  if (!("problems" in result)) throw new Error("The file was accepted.");
  return result.problems;
}

export function joined(rows: readonly (readonly unknown[])[], separator = "\t", lineEnd = "\n"): string {
  return rows.map((row) => row.join(separator) + lineEnd).join("");
}
