import type { PhaseView, TaskView } from "@stancebench/competition/views/task";
import type { Part } from "@stancebench/core/item";
import type { ReactNode } from "react";
import { Segmented } from "@/components/ui/navigation";
import type { ChosenBoard } from "@/lib/lookups";
import { type TaskTab, taskPath } from "@/lib/paths";
import type { QueryValues } from "@/lib/query";

const PARTS: Record<Part, string> = { public: "Public", private: "Private" };

interface PhaseSwitchProps {
  task: TaskView;
  phase: PhaseView;
  tab: TaskTab;
  keep?: QueryValues;
}

export function PhaseSwitch({ task, phase, tab, keep }: PhaseSwitchProps): ReactNode {
  const links = task.phases.map(({ id, title }) => ({
    title,
    href: taskPath(task.id, tab, { phase: id, ...keep }),
    current: id === phase.id,
  }));
  return <Segmented label="Phase" links={links} />;
}

interface BoardSwitchProps {
  chosen: ChosenBoard;
  tab: TaskTab;
  /** What a change of subtask keeps, and a change of phase drops. */
  withinPhase?: QueryValues;
}

/** Moves between a task's phases and subtasks, staying on one tab. */
export function BoardSwitch({ chosen, tab, withinPhase }: BoardSwitchProps): ReactNode {
  const { task, phase, subtask } = chosen;
  const { part } = chosen.address;
  const parts = phase.parts && phase.analysis ? (Object.keys(PARTS) as Part[]) : [];
  const hrefOf = (change: QueryValues): string =>
    taskPath(task.id, tab, { phase: phase.id, subtask: subtask.id, ...change });
  return (
    <div className="row switches">
      <PhaseSwitch task={task} phase={phase} tab={tab} keep={{ subtask: subtask.id }} />
      <Segmented
        label="Subtask"
        links={task.subtasks.map(({ id, title }) => ({
          title,
          href: hrefOf({ subtask: id, part, ...withinPhase }),
          current: id === subtask.id,
        }))}
      />
      <Segmented
        label="Part"
        links={parts.map((each) => ({
          title: PARTS[each],
          href: hrefOf({ part: each, ...withinPhase }),
          current: each === part,
        }))}
      />
    </div>
  );
}
