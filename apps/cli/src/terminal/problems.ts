import type { Problem, Refusal } from "@stancebench/core/problem";
import { counted } from "@stancebench/core/wording";
import colours from "picocolors";
import { EXIT } from "../exit";
import { printable, printJson } from "./print";

function describeExample({ line, id, value }: NonNullable<Problem["examples"]>[number]): string {
  return [line && `line ${line}`, id !== undefined && `id ${id}`, value !== undefined && JSON.stringify(value)]
    .filter(Boolean)
    .join("  ");
}

export function describeProblem({ code, message, file, examples = [], count = 0 }: Problem): string {
  const where = file ? ` in ${printable(file)}` : "";
  const more =
    count > examples.length && examples.length > 0 ? [`and ${counted(count - examples.length, "more", "more")}`] : [];
  const details = [...examples.map(describeExample), ...more].map((line) => colours.dim(`    ${printable(line)}`));
  return [`${colours.bold(code)}${where}`, `  ${printable(message)}`, ...details].join("\n");
}

export function describeWarnings(warnings: readonly Problem[]): string[] {
  return warnings.map((warning) => `${colours.yellow("warning:")} ${describeProblem(warning)}`);
}

export function printRefusal({ problems }: Refusal, json: boolean | undefined): void {
  process.exitCode = EXIT.refused;
  if (json) printJson({ problems });
  else
    console.error(
      [
        colours.red(`The file was refused: ${counted(problems.length, "problem")}.`),
        ...problems.map(describeProblem),
      ].join("\n\n"),
    );
}
