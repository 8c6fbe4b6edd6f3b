import { leaderboard } from "@stancebench/competition/boards/leaderboard";
import type { PhaseView, TaskView } from "@stancebench/competition/views/task";
import type { Subtask } from "@stancebench/core/task";
import { counted, formatScore } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { PhaseBadge } from "@/components/phase/phase-rules";
import { Badge } from "@/components/ui/badge";
import { currentPhase } from "@/lib/lookups";
import { taskPath } from "@/lib/paths";
import { viewer } from "@/server/session";

async function Leader({
  task,
  phase,
  subtask,
}: {
  task: string;
  phase: PhaseView;
  subtask: Subtask;
}): Promise<ReactNode> {
  const board = await leaderboard(await viewer(), { task, phase: phase.id }, { subtask: subtask.id, pageSize: 1 });
  const metric = subtask.metrics[0]!;
  const best = board?.entries[0];
  return (
    <li>
      <div className="wraps">
        <a href={taskPath(task, "leaderboard", { phase: phase.id, subtask: subtask.id })}>
          {subtask.title} leaderboard
        </a>
        <span className="subline">
          {best
            ? `Best ${metric.title} on ${phase.split}: ${best.team}${best.kind === "team" ? "" : ` (${best.kind})`}`
            : board?.state === "blind"
              ? "Blind until the results are published"
              : "No scores to show yet"}
        </span>
      </div>
      {best && <span className="number">{formatScore(best.scores[metric.id]!)}</span>}
    </li>
  );
}

function TaskRow({ task }: { task: TaskView }): ReactNode {
  const phase = currentPhase(task);
  const size = task.data.find(({ id }) => id === phase?.split);
  return (
    <li>
      <div className="tight">
        <h3>
          <a href={taskPath(task.id)}>{task.title}</a>{" "}
          {task.draft ? <Badge tone="warn">Draft</Badge> : !task.builtIn && phase && <PhaseBadge phase={phase} />}
        </h3>
        <p>{task.summary}</p>
        {size && (
          <p className="muted small">
            {counted(size.items, `${size.id} item`)}
            {task.teams > 0 && ` · ${counted(task.teams, "team")}`}
          </p>
        )}
      </div>
      {phase ? (
        <ul className="leaders plain-list">
          {task.subtasks.map((subtask) => (
            <Leader key={subtask.id} task={task.id} phase={phase} subtask={subtask} />
          ))}
        </ul>
      ) : (
        <p>
          {task.state === "loading" ? (
            <Badge tone="info">Loading its data</Badge>
          ) : (
            <Badge tone="warn">Data unavailable</Badge>
          )}
        </p>
      )}
    </li>
  );
}

export function TaskList({ tasks }: { tasks: TaskView[] }): ReactNode {
  return (
    <ul className="task-list plain-list ruled">
      {tasks.map((task) => (
        <TaskRow key={task.id} task={task} />
      ))}
    </ul>
  );
}
