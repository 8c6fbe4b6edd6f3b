import type { JobView, ModelRequest } from "@stancebench/competition/views/job";
import { formatDuration } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Fact, Facts } from "@/components/ui/facts";
import { Time } from "@/components/ui/time";
import { describeBytes, pairsOf } from "@/lib/wording";

function ModelFacts({ job, model: { source, spec } }: { job: JobView; model: ModelRequest }): ReactNode {
  const isKept = job.state !== "cancelled" && job.failure?.cause !== "request";
  const options = {
    Subtask: spec.subtask,
    "First text": spec.text,
    "Second text": spec.pair === "" ? "none" : spec.pair,
    "Label map": pairsOf(spec.labelMap).join(", "),
    "Longest input": spec.maxLength && `${spec.maxLength} tokens`,
  };
  return (
    <>
      {"repo" in source ? (
        <Fact name="Pinned to">
          <code className="wraps">{`${source.repo}@${source.commit}`}</code>
        </Fact>
      ) : (
        <Fact name="Archive">
          {isKept ? <a href={`/api/v1/jobs/${job.id}/archive`}>{source.archive}</a> : source.archive}{" "}
          <span className="muted">{describeBytes(source.bytes)}</span>
        </Fact>
      )}
      {Object.entries(options)
        .filter(([, value]) => value)
        .map(([name, value]) => (
          <Fact key={name} name={name}>
            {value}
          </Fact>
        ))}
    </>
  );
}

export function JobFacts({ job }: { job: JobView }): ReactNode {
  const { startedAt, finishedAt, device, runner, reference } = job;
  return (
    <Facts>
      {job.team && <Fact name="Team">{job.team}</Fact>}
      <Fact name="Arrived">
        <Time at={job.createdAt} exact />
      </Fact>
      {device && <Fact name={`Attempt ${job.attempts}`}>{[runner, device].filter(Boolean).join(": ")}</Fact>}
      {startedAt && finishedAt && (
        <Fact name="Ran for">{formatDuration((Date.parse(finishedAt) - Date.parse(startedAt)) / 1000)}</Fact>
      )}
      {job.model && <ModelFacts job={job} model={job.model} />}
      {reference?.set && <Fact name="Settings">{reference.set.join(", ")}</Fact>}
    </Facts>
  );
}
