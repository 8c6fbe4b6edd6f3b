import { isBareLabelName, nameKey } from "@stancebench/formats/predictions/names";
import { quoted } from "@stancebench/formats/refused";
import type { Column } from "@stancebench/formats/table/table";
import type { Cells } from "../loaders/cells";
import { slugOf, type TaskChoices } from "./choices";
import { BadChoice, type ChoiceName } from "./findings";
import { onlyTextColumn, TEXT_NAMES } from "./inspect";

export const PART_COLUMN = "secret_part";
export const SOURCE_ID_COLUMN = "secret_source_id";

/** These mean something to the loader, to the reader of predictions or to every JavaScript object. */
const RESERVED = [
  "id",
  "text",
  "claim",
  "thread",
  "parent",
  "length",
  "depth",
  "constructor",
  PART_COLUMN,
  SOURCE_ID_COLUMN,
];

/** A column that is released with each item. */
export interface FieldPlan {
  name: string;
  column: string;
  choice: ChoiceName;
}

export interface Names {
  /** In the order of the chosen subtasks. */
  subtasks: string[];
  fields: FieldPlan[];
  /** The field that metrics may average over. */
  group?: string;
}

export function chosenColumn(cells: Cells, header: string, choice: ChoiceName): Column {
  const isUsualText = choice === "textColumn" && TEXT_NAMES.test(nameKey(header));
  const column = cells.find(header) ?? (isUsualText ? onlyTextColumn(cells) : undefined);
  if (!column) throw new BadChoice(choice, cells.lacks([header]));
  return column;
}

function isSame(a: string, b: string | undefined): boolean {
  return b !== undefined && (nameKey(a) || a) === (nameKey(b) || b);
}

/** A column with two uses would release a secret, or score one column twice. */
function refuseDoubleUse(choices: TaskChoices, fields: readonly FieldPlan[]): void {
  const { idColumn, textColumn, subtasks, splits, parts } = choices;
  const uses: [column: string | undefined, use: string, ChoiceName][] = [
    [textColumn, "the text", "textColumn"],
    [idColumn, "the id", "idColumn"],
    ...subtasks.map(({ column }): [string, string, ChoiceName] => [column, "a label column", "subtasks"]),
    [splits.from === "column" ? splits.column : undefined, "the split", "splits"],
    [parts?.from === "column" ? parts.column : undefined, "the part", "parts"],
    ...fields.map(({ column, choice }): [string, string, ChoiceName] => [column, "released with the text", choice]),
  ];
  for (const [at, [column, use, choice]] of uses.entries()) {
    const earlier = column && uses.slice(0, at).find(([other]) => isSame(column, other));
    if (earlier) throw new BadChoice(choice, `The column ${quoted(column)} cannot be both ${earlier[1]} and ${use}.`);
  }
}

/** The names that the chosen columns have in the task. No two are alike, whatever their case and spacing. */
export function namesOf(choices: TaskChoices): Names {
  const taken = new Set(RESERVED.map(nameKey));
  function claimName(wanted: string, fallback: string): string {
    let name = wanted || fallback;
    for (let count = 1; taken.has(nameKey(name)); count++) name = `${fallback}${count}`;
    taken.add(nameKey(name));
    return name;
  }
  const subtasks = choices.subtasks.map(({ id, column }) => {
    if (id && taken.has(nameKey(id)))
      throw new BadChoice("subtasks", `The name ${quoted(id)} is reserved or used twice.`);
    return claimName(id ?? slugOf(column, "_"), "subtask");
  });

  const { claimColumn, groupColumn, releasedColumns } = choices;
  const fields: FieldPlan[] = claimColumn ? [{ name: "claim", column: claimColumn, choice: "claimColumn" }] : [];
  function release(column: string, choice: ChoiceName): string {
    const known = fields.find((field) => isSame(column, field.column));
    if (known) return known.name;
    const plain = slugOf(column, "_");
    // Teams add their predictions to the released table, where a column called `class` would be a rival.
    const isMisleading = taken.has(nameKey(plain)) || isBareLabelName(plain);
    const name = claimName(isMisleading ? `given_${plain}` : plain, "field");
    fields.push({ name, column, choice });
    return name;
  }
  const group = groupColumn ? release(groupColumn, "groupColumn") : fields[0]?.name;
  for (const column of releasedColumns) release(column, "releasedColumns");
  refuseDoubleUse(choices, fields);
  return { subtasks, fields, group };
}
