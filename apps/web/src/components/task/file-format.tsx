import { examplePreview } from "@stancebench/competition/tasks/downloads";
import type { TaskView } from "@stancebench/competition/views/task";
import type { Subtask } from "@stancebench/core/task";
import { listed } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { Markdown } from "@/components/ui/markdown";
import { currentPhase } from "@/lib/lookups";
import { viewer } from "@/server/session";

function describeAnswerKey({ answerKey, unit, confidence }: Subtask): string {
  const answer = confidence ? "a pair of a label and a confidence from 0 to 1" : "its label";
  return `\`${answerKey}\` maps each ${unit === "thread" ? "thread" : "post"}’s id to ${answer}`;
}

function describeFormat({ predictionFormat, subtasks }: TaskView): string {
  const columns = subtasks.flatMap(({ id, confidence }) => (confidence ? [id, "confidence"] : [id]));
  const table = `table with the columns ${listed(["id", ...columns].map((name) => `\`${name}\``))}`;
  const partial = subtasks.length > 1 ? " Leave out any subtask that you don’t enter." : "";
  switch (predictionFormat.kind) {
    case "table":
      return `A ${table}.${partial}${predictionFormat.byPosition ? " Without ids, its rows are read in the order of the released table." : ""}`;
    case "answer-json":
      return `An \`answer.json\` in which ${subtasks.map(describeAnswerKey).join(", and ")}. A ${table} works too.${partial}`;
    case "lines":
      return `One file for each ${predictionFormat.fileBy}, named after it, with one label a line in the data’s order. Upload them together or zipped. One ${table} works too.`;
  }
}

const LENIENCE =
  "A table may be CSV, TSV, xlsx or JSON Lines, bare or zipped, with its rows and columns in any order. Keep ids as text: spreadsheets round long numbers.";

export async function FileFormat({ task }: { task: TaskView }): Promise<ReactNode> {
  const split = task.data.find(({ id, available }) => available && id === currentPhase(task)?.split);
  const example = split && (await examplePreview(await viewer(), task.id, split.id));
  return (
    <>
      <Markdown>{`${describeFormat(task)}\n\n${LENIENCE}`}</Markdown>
      {example && (
        <figure className="example-file tight">
          <CodeBlock>{example.text}</CodeBlock>
          <figcaption>
            From the <a href={split.exampleUrl}>example file for {split.id}</a>, which you can upload as it is.
          </figcaption>
        </figure>
      )}
    </>
  );
}
