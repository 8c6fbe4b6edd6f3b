import type { CorrectionView } from "@stancebench/competition/views/correction";
import { counted, formatCount } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { LabelName } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";

function Label({ label }: { label?: string }): ReactNode {
  return <td>{label === undefined ? <span className="muted">not scored</span> : <LabelName>{label}</LabelName>}</td>;
}

export function CorrectionChanges({ correction, open }: { correction: CorrectionView; open?: boolean }): ReactNode {
  const { changed, changes, warnings } = correction;
  return (
    <details open={open}>
      <summary>{counted(changed, "changed label")}</summary>
      <div className="tight">
        {warnings.map((warning) => (
          <Notice key={warning} tone="warn">
            {warning}
          </Notice>
        ))}
        <Table
          className="long"
          label="Changed labels"
          head={["Item", "Subtask", "Before", "After"].map((title) => <th key={title}>{title}</th>)}
        >
          {changes.map(({ id, sourceId, subtask, from, to }) => (
            <tr key={`${id} ${subtask}`}>
              <th scope="row" className="wraps">
                <code>{id}</code>
                {sourceId && <span className="subline">{sourceId} in your table</span>}
              </th>
              <td>{subtask}</td>
              <Label label={from} />
              <Label label={to} />
            </tr>
          ))}
        </Table>
        {changed > changes.length && <p className="muted small">And {formatCount(changed - changes.length)} more.</p>}
      </div>
    </details>
  );
}
