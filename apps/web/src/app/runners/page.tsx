import { listJobs } from "@stancebench/competition/jobs/read";
import { listRunners } from "@stancebench/competition/jobs/runners";
import type { Lane, RunnerView } from "@stancebench/competition/views/job";
import { formatDuration, listed } from "@stancebench/core/wording";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { JobTable } from "@/components/jobs/job-table";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Badge } from "@/components/ui/badge";
import { CodeBlock } from "@/components/ui/code-block";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import { type PageProps, pageNumber } from "@/lib/query";
import { viewer } from "@/server/session";

export const metadata: Metadata = { title: "Runners" };

const TONES = { serving: "good", stopped: undefined, lost: "bad" } as const;
const WORK: Record<Lane, string> = { model: "models", training: "training", "gpu-training": "GPU-only training" };

function RunnerRow({ runner }: { runner: RunnerView }): ReactNode {
  const { name, version, state, slots, noGpu, runningJobs, heartbeatAt } = runner;
  const heard = `${formatDuration(Math.max(0, Date.now() - Date.parse(heartbeatAt)) / 1000)} ago`;
  return (
    <tr>
      <td>
        {name}
        <p className="muted small">Version {version}</p>
      </td>
      <td>
        {slots.map(({ device, lanes }) => (
          <p key={device + lanes}>
            {device}: {listed(lanes.map((lane) => WORK[lane]))}
          </p>
        ))}
        {slots.length === 0 && "Short jobs only"}
        {noGpu && <p className="muted small">No GPU: {noGpu}.</p>}
      </td>
      <td>
        <Badge tone={TONES[state]}>{state}</Badge>
        <p className="muted small narrow-only">{heard}</p>
      </td>
      <td className="number wide-only">{runningJobs}</td>
      <td className="number wide-only">{heard}</td>
    </tr>
  );
}

export default async function RunnersPage({ searchParams }: PageProps): Promise<ReactNode> {
  const asking = await viewer();
  const runners = (await listRunners(asking)) ?? notFound();
  const jobs = await listJobs(asking, { page: pageNumber(await searchParams) });
  const head = (
    <>
      <th>Runner</th>
      <th>Devices</th>
      <th>State</th>
      <th className="number wide-only">Jobs running</th>
      <th className="number wide-only">Last heartbeat</th>
    </>
  );
  return (
    <div className="page">
      <AutoRefresh seconds={5} />
      <PageHeader title="Runners" lede="The processes that run this site’s submitted models and reference systems." />
      <div className="sections">
        <div className="stack">
          {!runners.some(({ state }) => state === "serving") && (
            <Notice tone="warn" title="No runner is serving.">
              Prediction files are still scored. Models and reference runs wait.
            </Notice>
          )}
          <Table label="Runners" className="jobs" head={head}>
            {runners.map((runner) => (
              <RunnerRow key={runner.id} runner={runner} />
            ))}
          </Table>
        </div>
        {jobs.total > 0 && (
          <Section title="Jobs" note="Of the tasks that you organise, and of your teams.">
            <JobTable list={jobs} path="/runners" />
          </Section>
        )}
        <Section
          title="Add a runner"
          note="On any machine that reaches the site’s database and file store, with the same settings as the site:"
        >
          <CodeBlock>DATABASE_URL=… STANCEBENCH_STORE=… stancebench runner</CodeBlock>
        </Section>
      </div>
    </div>
  );
}
