import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { createTask } from "../create";
import { readSourceTables } from "../source-tables";

const LABELS = ["against", "for", "none"];

/** Sorted by label and numbered in that order, as many real tables are. */
export const POSTS = Array.from({ length: 300 }, (_, at) => ({
  id: `${1000 + at}`,
  text: `Post ${(at * 7919) % 1000} about the scheme`,
  claim: at % 2 ? "bike lanes" : "parking",
  stance: LABELS[at < 150 ? 0 : at < 250 ? 1 : 2],
  note: `annotator's note ${at}`,
}));

export function fileOf(name, content) {
  return { name, bytes: Buffer.from(content) };
}

export function csv(rows, name = "posts.csv") {
  const header = Object.keys(rows[0]);
  const lines = [header, ...rows.map((row) => header.map((key) => row[key] ?? ""))];
  return fileOf(
    name,
    lines.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(",")).join("\n"),
  );
}

export function textOf({ bytes }) {
  return Buffer.from(bytes).toString();
}

export const CHOICES = {
  id: "roads",
  title: "Roads",
  idColumn: "id",
  textColumn: "text",
  claimColumn: "claim",
  subtasks: [{ column: "stance" }],
};

export async function create(files = [csv(POSTS)], choices = {}) {
  return createTask(await readSourceTables(files, LOCAL_LIMITS), { ...CHOICES, ...choices });
}

/** The task, where the test expects no error. */
export async function made(files = [csv(POSTS)], choices = {}) {
  const { data, findings } = await create(files, choices);
  if (!data) throw new Error(findings[0].message);
  return data;
}
