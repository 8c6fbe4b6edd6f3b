import { entryStatus } from "@stancebench/competition/entries/status";
import { listAnnouncements } from "@stancebench/competition/hosting/announcements";
import type { EntryStatus } from "@stancebench/competition/views/entry";
import type { PhaseView, TaskView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { EntryFacts, isInTime } from "@/components/entry/quota";
import { stepBeforeEntering } from "@/components/entry/register";
import { PhaseRules } from "@/components/phase/phase-rules";
import { PhaseSwitch } from "@/components/task/board-switch";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { CodeBlock } from "@/components/ui/code-block";
import { Empty } from "@/components/ui/empty";
import { Fact, Facts } from "@/components/ui/facts";
import type { Option } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { UploadForm } from "@/components/upload/upload-form";
import { chosenPhase, ownRegistration, requireTask } from "@/lib/lookups";
import { taskPath, teamPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { siteOrigin, viewer } from "@/server/session";

export const generateMetadata = taskMetadata("submit");

interface SubmittingProps {
  task: TaskView;
  phase: PhaseView;
  /** Those that the viewer can submit for. */
  teams: Option[];
  /** On a hosted task. */
  status?: EntryStatus;
}

/** The form, or what stands between the viewer and it. With its quota spent, a team can still check files. */
async function Submitting({ task, phase, teams, status }: SubmittingProps): Promise<ReactNode> {
  if (!isInTime(task, phase, status)) {
    return (
      <div className="card stack">
        <h2>{phase.state === "upcoming" ? `${phase.title} has not opened yet` : `${phase.title} is closed`}</h2>
        {status && phase.state === "closed" && (
          <p>
            What arrived in time is under <a href={taskPath(task.id, "entry", { phase: phase.id })}>your entry</a>.
          </p>
        )}
        <PhaseRules phase={phase} />
      </div>
    );
  }
  const step = await stepBeforeEntering(task, taskPath(task.id, "submit", { phase: phase.id }));
  if (step) return step;
  return (
    <>
      <noscript>
        <Notice tone="warn">This form needs JavaScript. Without it, submit from a terminal.</Notice>
      </noscript>
      {status?.obstacle && <Notice tone="warn">{status.obstacle}</Notice>}
      <UploadForm task={task.id} subtasks={task.subtasks} phase={phase.id} teams={teams} />
    </>
  );
}

function ModelsOnly({ task, phase }: SubmittingProps): ReactNode {
  const models = (
    <a className="button primary" href={taskPath(task.id, "models", { phase: phase.id })}>
      Submit a model
    </a>
  );
  return (
    <Empty title={`${phase.title} takes no prediction files`} action={models}>
      Its texts are not released, so a runner labels them with your model.
    </Empty>
  );
}

async function Guide({ task, phase, teams, status }: SubmittingProps): Promise<ReactNode> {
  const command = `stancebench submit FILE --task ${task.id} --phase ${phase.id} --server ${await siteOrigin()}`;
  return (
    <Facts>
      {status && isInTime(task, phase, status) && <EntryFacts status={status} />}
      <Fact name="The file">
        <p>
          One prediction for every id of the {phase.split} split. See the{" "}
          <a href={`${taskPath(task.id)}#format`}>format and an example</a>.
        </p>
      </Fact>
      <Fact name="Check only">Reads the file and reports its problems, without scoring or storing it.</Fact>
      {teams.length > 0 && (
        <Fact name="Earlier uploads">
          {teams.map(({ value, title }) => (
            <p key={value}>
              <a href={task.builtIn ? teamPath(value) : taskPath(task.id, "entry", { phase: phase.id })}>{title}</a>
            </p>
          ))}
        </Fact>
      )}
      <Fact name="From a terminal">
        <div className="tight">
          <p>
            With an <a href="/account#tokens">API token</a> in <code>STANCEBENCH_TOKEN</code>:
          </p>
          <CodeBlock>{command}</CodeBlock>
        </div>
      </Fact>
    </Facts>
  );
}

export default async function SubmitPage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const [task, query, asking] = await Promise.all([requireTask((await params).task), searchParams, viewer()]);
  if (task.state !== "ready") return <TaskPage task={task} tab="submit" />;
  const lastOpen = task.phases.findLast(({ state }) => state === "open");
  const phase = chosenPhase(task, { phase: query.phase ?? lastOpen?.id });
  const registration = task.builtIn ? undefined : await ownRegistration(task.id);
  const status = registration && (await entryStatus(asking, { task: task.id, phase: phase.id }, registration.teamId));
  const teams = asking.teams
    .filter(({ id }) => task.builtIn || id === registration?.teamId)
    .map(({ id, name }) => ({ value: id, title: name }));
  const [news] = (await listAnnouncements(asking, task.id)) ?? [];
  const withheld = task.phases.some(({ split, withholdsItems }) => withholdsItems && split === phase.split);
  const submitting = { task, phase, teams, status };
  return (
    <TaskPage task={task} tab="submit" keep={{ phase: phase.id }}>
      <div className="with-aside">
        <div className="stack">
          <PhaseSwitch task={task} phase={phase} tab="submit" />
          {news && (
            <Notice tone="info" title="Latest announcement:">
              <a href={`${taskPath(task.id)}#announcements`}>{news.title}</a>
            </Notice>
          )}
          {withheld ? <ModelsOnly {...submitting} /> : <Submitting {...submitting} />}
        </div>
        {!withheld && (
          <aside>
            <Guide {...submitting} />
          </aside>
        )}
      </div>
    </TaskPage>
  );
}
