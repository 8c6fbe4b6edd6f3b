import { describeWait } from "@stancebench/competition/jobs/wording";
import { isUnfinished, type JobList, type JobView } from "@stancebench/competition/views/job";
import type { ReactNode } from "react";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Pager } from "@/components/ui/pager";
import { Table } from "@/components/ui/table";
import { Time } from "@/components/ui/time";
import { withQuery } from "@/lib/query";
import { JobState } from "./job-state";

function detailOf(job: JobView): string | undefined {
  if (!isUnfinished(job)) return job.failure?.message;
  const percent = job.progress?.percent;
  return describeWait(job) + (percent === undefined ? "" : `, ${percent}%`);
}

/** `path` is the page that it stands on. */
export function JobTable({ list, path }: { list: JobList; path: string }): ReactNode {
  const head = (
    <>
      <th>Job</th>
      <th>State</th>
      <th className="wide-only">For</th>
      <th className="wide-only">Arrived</th>
    </>
  );
  return (
    <div className="stack">
      {list.jobs.some(isUnfinished) && <AutoRefresh seconds={3} />}
      <Table label="Jobs" className="jobs" head={head}>
        {list.jobs.map((job) => (
          <tr key={job.id}>
            <td>
              <a href={job.url}>{job.title}</a>
              <p className="muted small">{job.team ?? "Reference run"}</p>
            </td>
            <td>
              <JobState job={job} />
              <p className="muted small">{detailOf(job)}</p>
            </td>
            <td className="wide-only">{[job.task, job.phase].filter(Boolean).join(", ")}</td>
            <td className="wide-only fit">
              <Time at={job.createdAt} exact />
            </td>
          </tr>
        ))}
      </Table>
      <Pager
        page={list.page}
        pageSize={list.pageSize}
        total={list.total}
        hrefOf={(page) => withQuery(path, { page })}
      />
    </div>
  );
}
