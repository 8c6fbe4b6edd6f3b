import type { TaskView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { DataTable } from "@/components/task/data-table";
import { FileFormat } from "@/components/task/file-format";
import { SubtaskRules } from "@/components/task/subtask-rules";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { Badge } from "@/components/ui/badge";
import { Fact, Facts } from "@/components/ui/facts";
import { Markdown } from "@/components/ui/markdown";
import { Section } from "@/components/ui/section";
import { requireTask } from "@/lib/lookups";
import { taskPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";

export const generateMetadata = taskMetadata("");

function TaskFacts({ task: { id, phases, credit } }: { task: TaskView }): ReactNode {
  return (
    <Facts>
      {phases.length > 0 && (
        <Fact name="Phases">
          <ul className="tight plain-list">
            {phases.map((phase) => (
              <li key={phase.id} className="row spread">
                <a href={taskPath(id, "leaderboard", { phase: phase.id })}>{phase.title}</a>
                <Badge tone={phase.state === "open" ? "good" : undefined}>{phase.state}</Badge>
              </li>
            ))}
          </ul>
        </Fact>
      )}
      {credit && (
        <>
          <Fact name="Credit">
            {credit.citation} {credit.url && <a href={credit.url}>{credit.url.replace(/^https?:\/\//, "")}</a>}
          </Fact>
          <Fact name="Licence">{credit.licence}</Fact>
        </>
      )}
    </Facts>
  );
}

export default async function OverviewPage({ params }: PageProps<"task">): Promise<ReactNode> {
  const task = await requireTask((await params).task);
  return (
    <TaskPage task={task} tab="">
      <div className="with-aside">
        <div className="sections measure">
          {task.description && <Markdown>{task.description}</Markdown>}
          <Section title="Labels and metrics" id="metrics">
            {task.subtasks.map((subtask) => (
              <SubtaskRules key={subtask.id} subtask={subtask} />
            ))}
          </Section>
          {task.data.length > 0 && (
            <Section title="Data" id="data">
              <DataTable task={task} />
            </Section>
          )}
          <Section title="File format" id="format">
            <FileFormat task={task} />
          </Section>
        </div>
        <aside className="stack">
          {task.phases.some(({ state }) => state === "open") && (
            <a className="button primary" href={taskPath(task.id, "submit")}>
              Submit predictions
            </a>
          )}
          <TaskFacts task={task} />
        </aside>
      </div>
    </TaskPage>
  );
}
