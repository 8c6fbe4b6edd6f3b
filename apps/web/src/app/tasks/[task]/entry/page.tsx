import { entryStatus } from "@stancebench/competition/entries/status";
import { teamHistory } from "@stancebench/competition/submissions/read";
import { listRefusals } from "@stancebench/competition/submissions/refusals";
import type { RegistrationView } from "@stancebench/competition/views/entry";
import type { TaskView } from "@stancebench/competition/views/task";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { EntryFacts, isInTime } from "@/components/entry/quota";
import { RefusalList } from "@/components/entry/refusal-list";
import { stepBeforeEntering } from "@/components/entry/register";
import { StatusBadge } from "@/components/entry/status-badge";
import { SystemForm } from "@/components/entry/system-form";
import { describeCounting } from "@/components/phase/phase-rules";
import { PhaseSwitch } from "@/components/task/board-switch";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { HistoryTable } from "@/components/team/history-table";
import { Empty } from "@/components/ui/empty";
import { Fact, Facts } from "@/components/ui/facts";
import { Pager } from "@/components/ui/pager";
import { Section } from "@/components/ui/section";
import { chosenPhase, ownRegistration, requireTask } from "@/lib/lookups";
import { taskPath, teamPath } from "@/lib/paths";
import { oneOf, type PageProps, pageNumber, type Query } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = taskMetadata("entry");

const SHOWN_REFUSALS = 5;

interface EntryProps {
  task: TaskView;
  registration: RegistrationView;
  query: Query;
}

async function Entry({ task, registration, query }: EntryProps): Promise<ReactNode> {
  const { teamId, team } = registration;
  const [asking, phase] = [await viewer(), chosenPhase(task, query)];
  const address = { task: task.id, phase: phase.id };
  const [history, status, refused] = await Promise.all([
    teamHistory(asking, teamId, { ...address, page: pageNumber(query) }),
    entryStatus(asking, address, teamId),
    listRefusals(asking, task.id, { team: teamId, phase: phase.id, pageSize: SHOWN_REFUSALS }),
  ]);
  if (!history || !status) notFound();
  const submit = !status.obstacle && (
    <a className="button primary" href={taskPath(task.id, "submit", { phase: phase.id })}>
      Submit predictions
    </a>
  );
  return (
    <div className="with-aside">
      <div className="sections">
        <PhaseSwitch task={task} phase={phase} tab="entry" />
        <Section
          title="Submissions"
          note={`What counts: ${describeCounting(phase.finalLimit).toLowerCase()}.`}
          action={submit}
        >
          {history.total === 0 ? (
            <Empty title={`Nothing submitted to ${phase.title}`} />
          ) : (
            <HistoryTable submissions={history.submissions} tasks={[task]} choosable={isInTime(task, phase, status)} />
          )}
          <Pager {...history} hrefOf={(page) => taskPath(task.id, "entry", { phase: phase.id, page })} />
        </Section>
        {!!refused?.total && (
          <Section
            title="Refused lately"
            note="These cost you nothing. The organisers can see them, should you ask for help."
          >
            <RefusalList task={task} refusals={refused.refusals} />
          </Section>
        )}
        <SystemForm task={task.id} registration={registration} />
      </div>
      <aside>
        <Facts>
          <Fact name="Team">
            <span>
              <a href={teamPath(teamId)}>{team}</a> <StatusBadge status={registration.status} />
            </span>
          </Fact>
          {isInTime(task, phase, status) && <EntryFacts status={status} />}
        </Facts>
      </aside>
    </div>
  );
}

export default async function EntryPage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const [task, query] = await Promise.all([requireTask((await params).task), searchParams]);
  if (task.builtIn) notFound();
  const registration = await ownRegistration(task.id);
  return (
    <TaskPage task={task} tab="entry" keep={{ phase: oneOf(query, "phase") }}>
      {await stepBeforeEntering(task, taskPath(task.id, "entry"))}
      {registration && <Entry task={task} registration={registration} query={query} />}
    </TaskPage>
  );
}
