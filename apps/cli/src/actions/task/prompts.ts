import { confirm, intro, isCancel, multiselect, select, text } from "@clack/prompts";
import { Failure } from "@stancebench/core/errors";
import { NAMED_METRICS } from "@stancebench/core/metrics/definition";
import { slug } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import type { Role } from "@stancebench/tasks/authoring/choices";
import type { Inspection } from "@stancebench/tasks/authoring/inspect";
import { METRIC_WORDING } from "@stancebench/tasks/authoring/metrics";
import { printable } from "../../terminal/print";
import { defaultId, type InitFlags, parseShare, parseShares } from "./flags";

type Columns = Inspection["columns"];

const NONE = "";

async function answer<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const value = await prompt;
  if (isCancel(value)) throw new Failure("Stopped. Nothing was written.");
  return value as Exclude<T, symbol>;
}

function optionsOf(columns: Columns): { value: string; label: string; hint: string }[] {
  return columns.map(({ name, preview }) => ({
    value: name,
    label: printable(name),
    hint: printable(preview.join(" | ").slice(0, 50)),
  }));
}

function askColumn(message: string, columns: Columns, suggested: string | undefined, none?: string): Promise<string> {
  const options = [...(none ? [{ value: NONE, label: none }] : []), ...optionsOf(columns)];
  return answer(select({ message, options, initialValue: suggested, maxItems: 10 }));
}

function askText(message: string, initialValue: string, check: (value: string) => unknown): Promise<string> {
  function validate(value = ""): string | undefined {
    try {
      check(value);
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }
  return answer(text({ message, initialValue, validate }));
}

async function askMetrics({ name, labels = [] }: Columns[number], group: string | undefined): Promise<string[]> {
  const options = (["macro_f1", "f1", ...NAMED_METRICS.filter((kind) => kind !== "macro_f1")] as const).map((kind) => {
    return { value: kind, label: METRIC_WORDING[kind].title, hint: METRIC_WORDING[kind].description };
  });
  let metric: string = await answer(select({ message: `Which metric ranks ${printable(name)}?`, options }));
  if (metric === "f1") {
    const options = labels.map((label) => ({ value: label, label: printable(label) }));
    metric = `f1:${(await answer(multiselect({ message: "Of which labels?", options }))).join(",")}`;
  }
  if (group && (await answer(confirm({ message: `Average it over each ${printable(group)}?`, initialValue: false }))))
    metric += "@group";
  return [...new Set([metric, "accuracy"])].map((own) => `${name}=${own}`);
}

/** Asks for each main choice that no flag has made. */
export async function askFlags(given: InitFlags, inspection: Inspection, roles: readonly Role[]): Promise<InitFlags> {
  const { tables, columns, suggested } = inspection;
  const flags = { ...given };
  const unused = (): Columns =>
    columns.filter(({ name }) => ![flags.text, flags.idColumn, flags.claim, ...(flags.label ?? [])].includes(name));
  const few = (): Columns => unused().filter(({ labels = [] }) => labels.length > 1);
  intro(tables.map(({ file, rows }) => `${printable(file)}: ${counted(rows, "row")}`).join(", "));

  flags.text ??= await askColumn("Which column holds the text?", columns, suggested.textColumn);
  if (few().length === 0) throw new Failure("No other column has a small set of values that could be labels.");
  const message = "Which columns hold labels? Each makes a subtask.";
  flags.label = await answer(
    multiselect({ message, options: optionsOf(few()), initialValues: suggested.labelColumns }),
  );
  flags.idColumn ??= (await askColumn("Which holds the ids?", unused(), suggested.idColumn, "None: make ids")) || false;
  flags.claim ??=
    (await askColumn("Which says what the stance is towards?", unused(), suggested.claimColumn, "None")) || false;
  if (!flags.metric) {
    flags.metric = [];
    for (const column of columns.filter(({ name }) => flags.label!.includes(name))) {
      flags.metric.push(...(await askMetrics(column, flags.group ?? (flags.claim || undefined))));
    }
  }
  if (roles.includes("mixed") && !flags.shares && !flags.splitColumn) {
    if (few().length > 0)
      flags.splitColumn =
        (await askColumn(
          "Which column gives each row's split?",
          few(),
          suggested.splitColumn,
          "None: divide at random",
        )) || undefined;
    if (!flags.splitColumn) flags.shares = await askText("Shares of train, dev and test", "70,10,20", parseShares);
  }
  if (!flags.private && !flags.partColumn) {
    const share = await askText("Share of test that stays private until the end", "0%", (value) =>
      parseShare(value, "It"),
    );
    if (parseShare(share, "--private") > 0) flags.private = share;
  }
  flags.title ??= await askText("Title", "", (value) => {
    if (!value.trim()) throw new Failure("Give the task a title.");
  });
  flags.id ??= await askText("Id", defaultId(flags, inspection), (value) => {
    if (!slug.safeParse(value).success) throw new Failure("Use lower-case letters, digits, - and _.");
  });
  return flags;
}
