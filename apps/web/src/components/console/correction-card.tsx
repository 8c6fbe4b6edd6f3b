import type { CorrectionView, Move } from "@stancebench/competition/views/correction";
import type { TaskView } from "@stancebench/competition/views/task";
import { counted, formatCount, formatScore } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { cancelCorrectionAction } from "@/actions/console/phases";
import { ActionForm } from "@/components/ui/action-form";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { NumberHeadings, Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { phaseTitle } from "@/lib/lookups";
import { CorrectionChanges } from "./correction-changes";

interface CorrectionProps {
  task: TaskView;
  correction: CorrectionView;
}

function Shift({ from, to }: Pick<Move, "from" | "to">): ReactNode {
  const places = from && to ? from.rank - to.rank : 0;
  if (places === 0) return null;
  return <Badge tone={places > 0 ? "good" : "bad"}>{places > 0 ? `up ${places}` : `down ${-places}`}</Badge>;
}

function Moves({ task, correction: { moves } }: CorrectionProps): ReactNode {
  if (moves.length === 0) return <p className="muted">No rank or score changed.</p>;
  const score = (place: Move["from"]): string => (place ? formatScore(place.score) : "–");
  return (
    <Table
      label="Who moved"
      head={
        <>
          <th>Who moved</th>
          <NumberHeadings titles={["Rank", "Score"]} />
        </>
      }
    >
      {moves.map(({ phase, subtask, part, team, teamId, from, to }) => (
        <tr key={`${phase} ${subtask} ${part} ${teamId}`}>
          <th scope="row" className="wraps">
            {team} <Shift from={from} to={to} />
            <span className="subline">
              {phaseTitle(task, phase)} · {task.subtasks.find(({ id }) => id === subtask)?.title}
              {part && ` · ${part} part`}
            </span>
          </th>
          <td className="number">
            {from?.rank ?? "–"} → {to?.rank ?? "–"}
          </td>
          <td className="number">
            {score(from)} → {score(to)}
          </td>
        </tr>
      ))}
    </Table>
  );
}

function Rescoring({ task, correction: { id, done, total } }: CorrectionProps): ReactNode {
  return (
    <div className="row spread">
      <label className="tight small">
        Re-scored {formatCount(done)} of {counted(total, "submission")}. The boards switch when all are done.
        <progress value={done} max={Math.max(total, 1)} />
      </label>
      <ActionForm
        action={cancelCorrectionAction}
        submit="Cancel"
        look="compact danger"
        values={{ task: task.id, correction: id }}
      />
      <AutoRefresh seconds={2} />
    </div>
  );
}

export function CorrectionCard(props: CorrectionProps): ReactNode {
  const { reason, split, state, startedAt, appliedAt, dropped } = props.correction;
  return (
    <li className="card stack">
      <div className="wraps">
        <h3>
          {reason} {state === "applied" && <Badge tone="good">Applied</Badge>}
          {state === "cancelled" && <Badge>Cancelled</Badge>}
        </h3>
        <span className="subline">
          {split} · <Time at={appliedAt ?? startedAt} exact />
        </span>
      </div>
      {state === "running" && <Rescoring {...props} />}
      {dropped > 0 && (
        <Notice tone="warn">{counted(dropped, "submission")} cannot be scored against the new labels.</Notice>
      )}
      <CorrectionChanges correction={props.correction} />
      {state === "applied" && <Moves {...props} />}
    </li>
  );
}
