import { entryStatus } from "@stancebench/competition/entries/status";
import { listJobs } from "@stancebench/competition/jobs/read";
import type { EntryStatus } from "@stancebench/competition/views/entry";
import type { PhaseView, TaskView } from "@stancebench/competition/views/task";
import { MODEL_LIMITS } from "@stancebench/core/model-spec";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { EntryFacts, isInTime } from "@/components/entry/quota";
import { stepBeforeEntering } from "@/components/entry/register";
import { JobTable } from "@/components/jobs/job-table";
import { ModelForm } from "@/components/jobs/model-form";
import { PhaseSwitch } from "@/components/task/board-switch";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { CodeBlock } from "@/components/ui/code-block";
import { Empty } from "@/components/ui/empty";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { ownRegistration, requireTask } from "@/lib/lookups";
import { taskPath } from "@/lib/paths";
import { oneOf, type PageProps, pageNumber } from "@/lib/query";
import { siteOrigin, viewer } from "@/server/session";

export const generateMetadata = taskMetadata("models");

interface SubmittingProps {
  task: TaskView;
  phase: PhaseView;
  /** On a hosted task, the viewer's team in it, and how it stands. */
  teamId?: string;
  status?: EntryStatus;
}

async function Submitting({ task, phase, teamId, status }: SubmittingProps): Promise<ReactNode> {
  if (!isInTime(task, phase, status)) {
    return <Empty title={`${phase.title} ${phase.state === "upcoming" ? "has not opened yet" : "is closed"}`} />;
  }
  const step = await stepBeforeEntering(task, taskPath(task.id, "models", { phase: phase.id }));
  if (step) return step;
  const teams = (await viewer()).teams.filter(({ id }) => task.builtIn || id === teamId);
  return (
    <>
      <noscript>
        <Notice tone="warn">This form needs JavaScript. Without it, submit from a terminal.</Notice>
      </noscript>
      {status?.obstacle && <Notice tone="warn">{status.obstacle}</Notice>}
      <ModelForm
        task={task.id}
        phase={phase.id}
        teams={teams.map(({ id, name }) => ({ value: id, title: name }))}
        subtasks={task.subtasks.map(({ id, title, labels }) => ({ value: id, title, labels }))}
        maxBytes={MODEL_LIMITS.bytes}
      />
    </>
  );
}

async function Guide({ task, phase, status }: SubmittingProps): Promise<ReactNode> {
  const where = `--task ${task.id} --phase ${phase.id} --subtask ${task.subtasks[0]!.id} --server ${await siteOrigin()}`;
  return (
    <Facts>
      {status && <EntryFacts status={status} />}
      <Fact name="The model">
        A BERT, RoBERTa or DistilBERT sequence classifier of up to {MODEL_LIMITS.parameters / 1e6} million parameters,
        saved by transformers with its tokenizer. It is read as data: none of its code runs.
      </Fact>
      <Fact name="What happens">
        A runner labels the {phase.split} split with it, and the labels are scored like an uploaded file. It counts from
        when it arrives. If it fails, it costs no quota.
      </Fact>
      <Fact name="From a terminal">
        <CodeBlock>{`stancebench submit-model FOLDER ${where}`}</CodeBlock>
      </Fact>
    </Facts>
  );
}

export default async function ModelsPage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const [task, query, asking] = await Promise.all([requireTask((await params).task), searchParams, viewer()]);
  if (task.state !== "ready") return <TaskPage task={task} tab="models" />;
  const phases = task.phases.filter(({ acceptsModels }) => acceptsModels);
  const phase =
    phases.find(({ id }) => id === oneOf(query, "phase")) ??
    phases.findLast(({ state }) => state === "open") ??
    phases[0] ??
    notFound();
  const teamId = task.builtIn ? undefined : (await ownRegistration(task.id))?.teamId;
  const status = teamId ? await entryStatus(asking, { task: task.id, phase: phase.id }, teamId) : undefined;
  const jobs = await listJobs(asking, { task: task.id, kind: "model", page: pageNumber(query) });
  const submitting = { task, phase, teamId, status };
  return (
    <TaskPage task={task} tab="models" keep={{ phase: phase.id }}>
      <div className="with-aside">
        <div className="stack">
          <PhaseSwitch task={{ ...task, phases }} phase={phase} tab="models" />
          <Submitting {...submitting} />
        </div>
        <aside>
          <Guide {...submitting} />
        </aside>
      </div>
      {jobs.total > 0 && (
        <Section title={task.organising ? "Submitted models" : "Your models"}>
          <JobTable list={jobs} path={taskPath(task.id, "models")} />
        </Section>
      )}
    </TaskPage>
  );
}
