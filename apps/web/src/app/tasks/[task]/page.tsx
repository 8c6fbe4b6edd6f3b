import { listAnnouncements } from "@stancebench/competition/hosting/announcements";
import type { Announcement } from "@stancebench/competition/views/hosting";
import type { TaskView } from "@stancebench/competition/views/task";
import { counted } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { PhaseBadge, PhaseRules } from "@/components/phase/phase-rules";
import { Announcements } from "@/components/task/announcements";
import { DataTable } from "@/components/task/data-table";
import { FileFormat } from "@/components/task/file-format";
import { SubtaskRules } from "@/components/task/subtask-rules";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { Fact, Facts } from "@/components/ui/facts";
import { Markdown } from "@/components/ui/markdown";
import { Section } from "@/components/ui/section";
import { ownRegistration, requireTask } from "@/lib/lookups";
import { taskApiPath, taskPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = taskMetadata("");

function TaskFacts({ task, news }: { task: TaskView; news?: Announcement }): ReactNode {
  const { id, phases, credit, builtIn, registration, maxTeamSize } = task;
  return (
    <Facts>
      {news && (
        <Fact name="Latest announcement">
          <a href="#announcements">{news.title}</a>
        </Fact>
      )}
      {phases.length > 0 && (
        <Fact name="Phases">
          <ul className="tight plain-list">
            {phases.map((phase) => (
              <li key={phase.id} className="row spread">
                <a href={taskPath(id, "leaderboard", { phase: phase.id })}>{phase.title}</a>
                <PhaseBadge phase={phase} />
              </li>
            ))}
          </ul>
        </Fact>
      )}
      {!builtIn && (
        <Fact name="Registration">
          {registration === "open" ? "Open to any team" : "An organiser approves each team"}
          {maxTeamSize && `, of up to ${counted(maxTeamSize, "member")}`}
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
  const announcements = (await listAnnouncements(await viewer(), task.id)) ?? [];
  const mustRegister =
    !task.builtIn && task.phases.some(({ state }) => state !== "closed") && !(await ownRegistration(task.id));
  return (
    <TaskPage task={task} tab="">
      <div className="with-aside">
        <div className="sections measure">
          {task.description && <Markdown>{task.description}</Markdown>}
          {announcements.length > 0 && (
            <Section title="Announcements" id="announcements">
              <Announcements announcements={announcements} />
            </Section>
          )}
          {!task.builtIn && (
            <Section title="Phases" id="phases">
              {task.phases.map((phase) => (
                <div key={phase.id} className="tight">
                  <h3>
                    {phase.title} <PhaseBadge phase={phase} />
                  </h3>
                  <PhaseRules phase={phase} />
                </div>
              ))}
            </Section>
          )}
          <Section title="Labels and metrics" id="metrics">
            {task.subtasks.map((subtask) => (
              <SubtaskRules key={subtask.id} subtask={subtask} />
            ))}
          </Section>
          {task.data.length > 0 && (
            <Section title="Data" id="data">
              <DataTable task={task} />
              {!task.builtIn && task.data.some(({ available }) => available) && (
                <p>
                  The{" "}
                  <a href={taskApiPath(task.id, "starter-kit")} download>
                    starter kit
                  </a>{" "}
                  has all that is released so far, in one archive.
                </p>
              )}
            </Section>
          )}
          <Section title="File format" id="format">
            <FileFormat task={task} />
          </Section>
          {task.terms && (
            <Section title="Terms" id="terms">
              <Markdown>{task.terms}</Markdown>
            </Section>
          )}
        </div>
        <aside className="stack">
          {mustRegister && (
            <a className="button primary" href={taskPath(task.id, "entry")}>
              Register your team
            </a>
          )}
          {!mustRegister && task.phases.some(({ state }) => state === "open") && (
            <a className="button primary" href={taskPath(task.id, "submit")}>
              Submit predictions
            </a>
          )}
          <TaskFacts task={task} news={announcements[0]} />
        </aside>
      </div>
    </TaskPage>
  );
}
