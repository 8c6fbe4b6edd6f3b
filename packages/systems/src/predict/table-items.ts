import { UsageError } from "@stancebench/core/errors";
import type { Item } from "@stancebench/core/item";
import { listed } from "@stancebench/core/wording";
import { type NamedBytes, UNDECODABLE } from "@stancebench/formats/bytes";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { namedIdColumn, readId } from "@stancebench/formats/predictions/id-column";
import { idNameRank, nameKey } from "@stancebench/formats/predictions/names";
import { fileName, quoted, Refused } from "@stancebench/formats/refused";
import { readTable } from "@stancebench/formats/table/read";
import type { Column, Table } from "@stancebench/formats/table/table";

/** In order of preference, with case and punctuation gone. */
const NAMES = {
  text: ["text", "tweet", "tweettext", "fulltext", "post", "body", "sentence", "content"],
  claim: ["claim", "target", "topic"],
  thread: ["thread", "threadid", "conversationid"],
  parent: ["parent", "parentid", "inreplytostatusid"],
};

/** How R, pandas, Python, SQL and people write an absent value. */
const NO_PARENT = /^(n\/?a|nan|none|null|-)$/i;

export interface TableChoices {
  textColumn?: string;
  /** The claim of every row. */
  claim?: string;
}

export interface TableItems {
  /** As the table gives them, or row numbers from 1. They may repeat. */
  ids: string[];
  /** One for each row, each with an id of its own. */
  items: Item[];
}

function findColumn({ columns }: Table, names: string[]): Column | undefined {
  return names.map((name) => columns.find((column) => nameKey(column.name) === name)).find(Boolean);
}

function requireColumn(table: Table, names: string[], fix: string): Column {
  const column = findColumn(table, names);
  if (column) return column;
  const found = listed(table.columns.slice(0, 12).map(({ name }) => quoted(name)));
  const message = `${fileName(table.file)} has no ${names[0]} column, only ${found}. ${fix}`;
  throw new Refused("unreadable", message, { file: table.file });
}

function refusal({ file, columns }: Table, row: number, cause: string): Refused {
  const line = columns[0]!.lines[row];
  return new Refused("unreadable", `Line ${line} of ${fileName(file)} ${cause}`, { file, line });
}

function textsOf(table: Table, { values }: Column): string[] {
  const garbled = table.garbled ? values.findIndex((value) => value?.includes(UNDECODABLE)) : -1;
  if (garbled >= 0) throw refusal(table, garbled, "has a character that is not UTF-8. Save the file as UTF-8.");
  return values.map((value) => value?.trim() ?? "");
}

function claimsOf(table: Table, texts: string[], claim: string | undefined): string[] {
  if (claim?.trim()) return texts.map(() => claim.trim());
  const claims = textsOf(table, requireColumn(table, NAMES.claim, "Add one, or give every row's claim with --claim."));
  const lacking = claims.findIndex((each, row) => !each && texts[row]);
  if (lacking >= 0) throw refusal(table, lacking, "has no claim. Fill it in.");
  return claims;
}

/** A row with no parent is a source post, unless its thread is another post's. */
function conversationItems(table: Table, ids: string[], texts: string[]): Item[] {
  const column = findColumn(table, NAMES.thread);
  const fix = "Give each post's id and its parent's id, which is empty for a source post.";
  const parentColumn = findColumn(table, NAMES.parent) ?? column ?? requireColumn(table, NAMES.parent, fix);
  const parents = parentColumn.values.map(readId).map((id) => (NO_PARENT.test(id) ? "" : id));
  const rows = new Map(ids.map((id, row) => [id, row]));
  const repeated = ids.findIndex((id, row) => rows.get(id) !== row);
  if (repeated >= 0) throw refusal(table, repeated, "has an id that occurs again. Give each post an id of its own.");

  const parentRows = ids.map((id, row) => {
    const named = [parents[row]!, readId(column?.values[row])].filter((other) => other && other !== id);
    const present = named.find((other) => rows.has(other));
    if (present === undefined && parents[row] && parents[row] !== id) {
      throw refusal(table, row, `replies to ${quoted(parents[row]!)}, which is not in the table. Add that post.`);
    }
    return present === undefined ? undefined : rows.get(present);
  });
  const threads = new Map<number, string>();
  function threadOf(row: number): string {
    const path = new Set<number>();
    let at = row;
    for (; !threads.has(at) && parentRows[at] !== undefined; at = parentRows[at]!) {
      if (path.has(at)) throw refusal(table, at, "replies to one of its own replies. Correct its parent.");
      path.add(at);
    }
    const thread = threads.get(at) ?? ids[at]!;
    for (const post of path) threads.set(post, thread);
    return thread;
  }
  return ids.map((id, row) => {
    const parent = parentRows[row];
    return {
      id,
      text: texts[row]!,
      fields: { thread: threadOf(row), ...(parent !== undefined && { parent: ids[parent]! }) },
    };
  });
}

/** A user's table as items like those that a run was trained on, which had these `fields`. */
export async function readItems(
  file: NamedBytes,
  fields: readonly string[],
  choices: TableChoices,
): Promise<TableItems> {
  if (choices.claim !== undefined && !fields.includes("claim")) {
    throw new UsageError("This run's task has no claims. Leave --claim out.");
  }
  const textNames = choices.textColumn ? [nameKey(choices.textColumn)] : NAMES.text;
  const known = new Set([...textNames, ...Object.values(NAMES).flat()]);
  const isKnownColumn = (name: string): boolean => known.has(nameKey(name)) || idNameRank(name) >= 0;
  const table = await readTable(file, { limits: LOCAL_LIMITS, isKnownColumn });

  const texts = textsOf(table, requireColumn(table, textNames, "Name the texts' column with --text-column."));
  if (!texts.some(Boolean))
    throw refusal(table, 0, "has no text, nor has any other. Name the texts' column with --text-column.");
  const rowNumbers = texts.map((_, row) => String(row + 1));
  const ids = namedIdColumn(table)?.values.map(readId) ?? rowNumbers;
  if (fields.includes("thread")) return { ids, items: conversationItems(table, ids, texts) };
  const claims = fields.includes("claim") ? claimsOf(table, texts, choices.claim) : undefined;
  const fieldsOf = (row: number): Item["fields"] => (claims ? { claim: claims[row]! } : {});
  return { ids, items: texts.map((text, row) => ({ id: rowNumbers[row]!, text, fields: fieldsOf(row) })) };
}
