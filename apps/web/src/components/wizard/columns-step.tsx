import { counted } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";
import { type ColumnDraft, columnFor, type Draft, type StepProps, type Use, withColumn } from "./draft";

const USES: Record<Use, { title: string; meaning?: string }> = {
  none: { title: "Leave out" },
  id: { title: "Id", meaning: "Optional. Without it, ids are made for you." },
  text: { title: "Text", meaning: "What teams classify." },
  label: {
    title: "Label",
    meaning: "Each label column makes a subtask. A row with no label is released but not scored.",
  },
  claim: { title: "Claim", meaning: "What the text takes a stance on. Teams get it, and metrics can average over it." },
  group: { title: "Group", meaning: "Teams get it, and metrics average over it in place of the claim." },
  released: { title: "Released", meaning: "Any other column that teams get." },
  split: { title: "Split", meaning: "Says train, dev or test on each row." },
  part: { title: "Part", meaning: "Says public or private on each test row." },
};

const NEED_FEW_VALUES: string[] = ["label", "split", "part"];

function FirstValues({ column: { preview, labels } }: { column: ColumnDraft }): ReactNode {
  const isFew = labels && labels.length <= 12;
  return (
    <span className="first-values">
      {isFew ? `${counted(labels.length, "value")}: ${labels.join(" · ")}` : preview.join(" · ")}
    </span>
  );
}

export function columnsFault(draft: Draft): string | undefined {
  if (!columnFor(draft, "text")) return "Choose the column that holds the text.";
  return columnFor(draft, "label") ? undefined : "Choose at least one label column.";
}

export function ColumnsStep({ draft, change }: StepProps): ReactNode {
  const head = (
    <>
      <th>Column</th>
      <th className="fit">Use</th>
    </>
  );
  return (
    <>
      <Table label="Columns" head={head}>
        {draft.columns.map((column) => (
          <tr key={column.name}>
            <th scope="row" className="wraps">
              <strong>{column.name}</strong>
              <FirstValues column={column} />
            </th>
            <td className="fit">
              <select
                aria-label={`Use of ${column.name}`}
                value={column.use}
                onChange={({ target }) => change(withColumn(draft, column.name, { use: target.value as Use }))}
              >
                {Object.entries(USES).map(([use, { title }]) => (
                  <option key={use} value={use} disabled={!column.labels && NEED_FEW_VALUES.includes(use)}>
                    {title}
                  </option>
                ))}
              </select>
            </td>
          </tr>
        ))}
      </Table>
      <dl className="terms">
        {Object.values(USES).flatMap(({ title, meaning }) =>
          meaning
            ? [
                <dt key={title}>{title}</dt>,
                <dd key={meaning} className="muted">
                  {meaning}
                </dd>,
              ]
            : [],
        )}
      </dl>
    </>
  );
}
