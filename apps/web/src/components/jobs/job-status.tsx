import { describeWait } from "@stancebench/competition/jobs/wording";
import { getSubmission } from "@stancebench/competition/submissions/read";
import { isUnfinished, type JobView } from "@stancebench/competition/views/job";
import type { Subtask } from "@stancebench/core/task";
import type { ReactNode } from "react";
import { ScoreTiles } from "@/components/submission/score-tiles";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { viewer } from "@/server/session";

function Waiting({ job }: { job: JobView }): ReactNode {
  const { queue, progress, kind } = job;
  if (queue?.runners === 0) {
    return (
      <Notice tone="warn" title="No suitable runner.">
        No runner {queue.needsGpu ? "with a GPU" : "that takes such jobs"} is serving this site. The job is number{" "}
        {queue.position} in the queue, and starts when one does.
        {kind === "model" && " It still counts from when it arrived."}
      </Notice>
    );
  }
  return (
    <div className="card tight" role="status">
      <p className="row spread">
        <strong>{describeWait(job)}</strong>
        {progress?.percent !== undefined && <span className="muted">{progress.percent}%</span>}
      </p>
      {!queue && <progress aria-label="Progress" max={100} value={progress?.percent} />}
      <p className="muted small">You can leave this page: the job goes on.</p>
    </div>
  );
}

/** Read as any submission is, so the job shows no more of a score than its submission would. */
async function Result({ id, subtasks }: { id: string; subtasks: Subtask[] }): Promise<ReactNode> {
  const submission = await getSubmission(await viewer(), id);
  if (!submission) return null;
  const open = (
    <a className="button" href={submission.url}>
      Open the submission
    </a>
  );
  return (
    <Section title={`Result in ${submission.phase}`} action={open}>
      {submission.access === "receipt" ? (
        <Notice>This phase is blind: the score appears when the organiser publishes it.</Notice>
      ) : (
        subtasks
          .filter((subtask) => submission.scores[subtask.id])
          .map((subtask) => (
            <div key={subtask.id} className="tight">
              <h3>{subtask.title}</h3>
              <ScoreTiles submission={submission} subtask={subtask} />
            </div>
          ))
      )}
    </Section>
  );
}

export function JobStatus({ job, subtasks }: { job: JobView; subtasks: Subtask[] }): ReactNode {
  const free = job.kind === "model" && " It cost no quota.";
  if (isUnfinished(job)) {
    return (
      <>
        <AutoRefresh seconds={1.5} />
        <Waiting job={job} />
      </>
    );
  }
  if (job.state === "cancelled") return <Notice title="Cancelled.">{free}</Notice>;
  if (!job.failure) return job.submissions.map((id) => <Result key={id} id={id} subtasks={subtasks} />);
  return (
    <Notice tone="bad" title="Failed.">
      {job.failure.message}
      {free}
    </Notice>
  );
}
