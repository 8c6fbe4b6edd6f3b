import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/navigation";
import type { ChosenBoard } from "@/lib/lookups";
import { type TaskTab, taskPath } from "@/lib/paths";
import type { QueryValues } from "@/lib/query";

interface BoardSwitchProps {
  chosen: ChosenBoard;
  tab: TaskTab;
  /** What a change of subtask keeps, and a change of phase drops. */
  withinPhase?: QueryValues;
}

/** Moves between a task's phases and subtasks, staying on one tab. */
export function BoardSwitch({ chosen, tab, withinPhase }: BoardSwitchProps): ReactNode {
  const { task, phase, subtask } = chosen;
  const hrefOf = (change: QueryValues): string =>
    taskPath(task.id, tab, { phase: phase.id, subtask: subtask.id, ...change });
  return (
    <div className="row switches">
      <Segmented
        label="Phase"
        links={task.phases.map(({ id, title }) => ({ title, href: hrefOf({ phase: id }), current: id === phase.id }))}
      />
      <Segmented
        label="Subtask"
        links={task.subtasks.map(({ id, title }) => ({
          title,
          href: hrefOf({ subtask: id, ...withinPhase }),
          current: id === subtask.id,
        }))}
      />
    </div>
  );
}
