import { join, resolve } from "node:path";
import { UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { taskFiles } from "@stancebench/tasks/authoring/bundle";
import { ROLES, type Role, type TaskChoicesInput } from "@stancebench/tasks/authoring/choices";
import { createTask } from "@stancebench/tasks/authoring/create";
import { refuseUsedFolder, writeNewFolder } from "@stancebench/tasks/authoring/folder";
import { type Inspection, inspectTables } from "@stancebench/tasks/authoring/inspect";
import { type Outline, outlineOf } from "@stancebench/tasks/authoring/outline";
import { readSourceTables } from "@stancebench/tasks/authoring/source-tables";
import { printable, printResult } from "../../terminal/print";
import { describeBaselines, describeFindings, describeOutline } from "../../terminal/task";
import { kitWithBaselines } from "./baselines";
import { printErrors } from "./check";
import { choicesOf, FLAGS_OF_CHOICES, type InitFlags } from "./flags";
import { readOneFile } from "./one-file";

const KIT_FOLDER = "starter-kit";

function describeChoices(
  { textColumn, idColumn, claimColumn, subtasks, splits, roles = [] }: TaskChoicesInput,
  { tables }: Inspection,
): string {
  const uses = {
    text: textColumn,
    id: idColumn,
    claim: claimColumn,
    split: splits?.from === "column" ? splits.column : undefined,
  };
  const columns = [...Object.entries(uses), ...subtasks.map(({ column }) => ["label", column])].filter(
    ([, column]) => column,
  );
  const files = tables.map(({ file }, at) => (roles[at] === "mixed" ? file : `${file} as ${roles[at]}`));
  const read = `Read ${listed(files)}: ${columns.map(([use, column]) => `${use} from "${column}"`).join(", ")}.`;
  return printable(idColumn ? read : `${read} Ids are made, as no column gives them (--id-column names one).`);
}

function describeNextSteps(folder: string, { splits }: Outline): string {
  const hidden = listed(splits.flatMap(({ id, hidden }) => (hidden ? id : [])));
  const newIds = splits.some(({ newIds }) => newIds)
    ? " and have new ids, as yours could give labels away (--keep-ids keeps them)"
    : "";
  return [
    `Made ${folder}. It holds the gold: give teams only its ${KIT_FOLDER} folder.`,
    `The rows of ${hidden} are shuffled${newIds}.`,
    "Make predictions from the starter kit's files, and score them like its example:",
    `  stancebench score ${join(folder, KIT_FOLDER, "example-test.tsv")} --task ${folder} --split test`,
  ].join("\n");
}

export async function init(mixed: string[], given: InitFlags): Promise<void> {
  const sources = ROLES.flatMap((role) =>
    (role === "mixed" ? mixed : (given[role] ?? [])).map((path) => ({ path, role })),
  );
  if (sources.length === 0)
    throw new UsageError("Name a labelled table, or one for each split with --train, --dev and --test.");
  if (given.out) refuseUsedFolder(given.out);
  const tables = await readSourceTables(await Promise.all(sources.map(({ path }) => readOneFile(path))), LOCAL_LIMITS);
  const inspection = inspectTables(tables);
  // `train.csv test.csv` must not be pooled and divided anew, unless that is asked for.
  const isDivided = given.shares || given.splitColumn;
  const roles = sources.map(
    ({ role }, at): Role => (role === "mixed" && !isDivided && mixed.length > 1 ? inspection.tables[at]!.role : role),
  );

  const asks = process.stdin.isTTY && process.stdout.isTTY && !given.json && !given.label;
  const flags = asks ? await (await import("./prompts")).askFlags(given, inspection, roles) : given;
  const choices = await choicesOf(flags, inspection, roles);
  const { data, findings } = await createTask(tables, choices);
  if (!data) return printErrors(findings, flags.json, FLAGS_OF_CHOICES);

  const folder = flags.out ?? `./${data.task.id}`;
  refuseUsedFolder(folder);
  const { kit, baselines } = await kitWithBaselines(data, flags.baselines);
  await writeNewFolder(folder, [
    ...taskFiles(data),
    ...kit.map(({ name, bytes }) => ({ name: `${KIT_FOLDER}/${name}`, bytes })),
  ]);
  const outline = outlineOf(data);
  const result = { folder: resolve(folder), starterKit: resolve(folder, KIT_FOLDER), ...outline, baselines, findings };
  printResult(result, flags.json, () =>
    [
      describeChoices(choices, inspection),
      describeOutline(outline),
      ...(baselines.length > 0 ? [describeBaselines(outline, baselines)] : []),
      describeFindings(findings, FLAGS_OF_CHOICES),
      describeNextSteps(folder, outline),
    ].join("\n\n"),
  );
}
