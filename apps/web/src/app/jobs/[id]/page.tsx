import { getJob, getJobLog } from "@stancebench/competition/jobs/read";
import type { JobLog } from "@stancebench/competition/views/job";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { Fragment, type ReactNode } from "react";
import { cancelJobAction, retryJobAction } from "@/actions/jobs";
import { JobFacts } from "@/components/jobs/job-facts";
import { JobState } from "@/components/jobs/job-state";
import { JobStatus } from "@/components/jobs/job-status";
import { ActionForm } from "@/components/ui/action-form";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { requireTask } from "@/lib/lookups";
import type { PageProps } from "@/lib/query";
import { viewer } from "@/server/session";

export const metadata: Metadata = { title: "Job" };

function Log({ lines, hasTeam }: JobLog & { hasTeam: boolean }): ReactNode {
  if (lines.length === 0) return null;
  const hasPrivate = hasTeam && lines.some(({ forTeam }) => !forTeam);
  return (
    <Section title="Log" note={`Times are in UTC.${hasPrivate ? " The team does not see the lines marked *." : ""}`}>
      <div className="card job-log">
        {lines.map(({ at, text, forTeam }, place) => (
          <Fragment key={place}>
            <time className="muted" dateTime={at}>
              {at.slice(11, 19)}
              {hasTeam && !forTeam && "*"}
            </time>
            <span>{text}</span>
          </Fragment>
        ))}
      </div>
    </Section>
  );
}

export default async function JobPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const [{ id }, asking] = await Promise.all([params, viewer()]);
  const job = (await getJob(asking, id)) ?? notFound();
  const [task, log] = await Promise.all([requireTask(job.task), getJobLog(asking, id)]);
  const back = (
    <a className="crumb" href={`/tasks/${task.id}/${job.kind === "model" ? "models" : "runs"}`}>
      {task.title}
    </a>
  );
  return (
    <div className="page">
      <PageHeader eyebrow={back} title={job.title} lede={job.model?.description}>
        <p className="row">
          <JobState job={job} />
          <span className="muted">
            {job.kind === "model" ? `A model for the phase ${job.phase}` : "A reference run"}
          </span>
        </p>
      </PageHeader>
      <div className="with-aside">
        <div className="sections">
          <div className="stack">
            <JobStatus job={job} subtasks={task.subtasks} />
            {job.canRetry && <ActionForm action={retryJobAction} submit="Try again" values={{ job: id }} inline />}
            {job.canCancel && (
              <ActionForm
                action={cancelJobAction}
                submit="Cancel the job"
                look=""
                values={{ job: id }}
                confirm="Cancel this job? What it has done so far is lost."
                inline
              />
            )}
          </div>
          <Log lines={log?.lines ?? []} hasTeam={job.kind === "model"} />
        </div>
        <aside>
          <JobFacts job={job} />
        </aside>
      </div>
    </div>
  );
}
