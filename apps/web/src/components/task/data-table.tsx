import type { TaskView } from "@stancebench/competition/views/task";
import { formatCount } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Table } from "@/components/ui/table";

export function DataTable({ task }: { task: TaskView }): ReactNode {
  const scored = new Set(task.phases.map(({ split }) => split));
  function withheld(split: string): string {
    const phases = task.phases.filter((phase) => phase.split === split);
    if (phases.some(({ withholdsItems }) => withholdsItems)) return "Not released";
    const upcoming = phases.length > 0 && phases.every(({ state }) => state === "upcoming");
    return upcoming ? "When its phase opens" : "For registered teams";
  }
  return (
    <Table
      label="Splits"
      head={
        <>
          <th>Split</th>
          <th className="number">Items</th>
          <th>Labels</th>
          <th>Download</th>
        </>
      }
    >
      {task.data.map(({ id, items, goldPublic, available, dataUrl, exampleUrl }) => (
        <tr key={id}>
          <th scope="row">{id}</th>
          <td className="number">{formatCount(items)}</td>
          <td>{goldPublic ? "Public" : "Hidden"}</td>
          <td>
            {available ? (
              <span className="row">
                <a href={dataUrl} aria-label={`Table of ${id} items`}>
                  Table
                </a>
                {scored.has(id) && (
                  <a href={exampleUrl} aria-label={`Example file for ${id}`}>
                    Example file
                  </a>
                )}
              </span>
            ) : (
              <span className="muted">{withheld(id)}</span>
            )}
          </td>
        </tr>
      ))}
    </Table>
  );
}
