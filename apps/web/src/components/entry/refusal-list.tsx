import type { LoggedRefusal } from "@stancebench/competition/views/submission";
import type { TaskView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { Time } from "@/components/ui/time";
import { ProblemList } from "@/components/upload/problem-list";
import { phaseTitle } from "@/lib/lookups";
import { describeBytes } from "@/lib/wording";

/** Each with what its team was told. */
export function RefusalList({ task, refusals }: { task: TaskView; refusals: LoggedRefusal[] }): ReactNode {
  return (
    <ul className="ruled plain-list" aria-label="Refused uploads">
      {refusals.map(({ id, at, team, phase, fileName, bytes, fileUrl, reason, problems }) => (
        <li key={id} className="tight">
          <div className="wraps">
            {fileUrl ? <a href={fileUrl}>{fileName}</a> : fileName}
            <span className="subline">
              {team} · {phaseTitle(task, phase)} · <Time at={at} exact />
              {bytes > 0 && ` · ${describeBytes(bytes)}`}
            </span>
          </div>
          {reason && <p className="small">{reason}</p>}
          {problems.length > 0 && (
            <details className="small">
              <summary>{[...new Set(problems.map(({ code }) => code.replaceAll("-", " ")))].join(", ")}</summary>
              <ProblemList problems={problems} tone="bad" />
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}
