import { listJobs } from "@stancebench/competition/jobs/read";
import { offeredSystems } from "@stancebench/competition/jobs/runners";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { JobTable } from "@/components/jobs/job-table";
import { RunForm } from "@/components/jobs/run-form";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { Fact, Facts } from "@/components/ui/facts";
import { Section } from "@/components/ui/section";
import { requireTask } from "@/lib/lookups";
import { taskPath } from "@/lib/paths";
import { type PageProps, pageNumber } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = taskMetadata("runs");

export default async function RunsPage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const task = await requireTask((await params).task);
  if (!task.organising) notFound();
  if (task.state !== "ready") return <TaskPage task={task} tab="runs" />;
  const page = pageNumber(await searchParams);
  const [systems, jobs] = await Promise.all([
    offeredSystems(),
    listJobs(await viewer(), { task: task.id, kind: "reference", page }),
  ]);
  return (
    <TaskPage task={task} tab="runs">
      <div className="with-aside">
        <div className="sections">
          <Section
            title="Start a reference run"
            note="A runner trains the system on this task, without its test labels. The result joins the boards as a reference row."
            action={<a href="/runners">Runners</a>}
          >
            <RunForm task={task} systems={systems} />
          </Section>
          {jobs.total > 0 && (
            <Section title="Runs">
              <JobTable list={jobs} path={taskPath(task.id, "runs")} />
            </Section>
          )}
        </div>
        <aside>
          <Facts>
            {systems.map(({ name, summary }) => (
              <Fact key={name} name={name}>
                {summary}
              </Fact>
            ))}
          </Facts>
        </aside>
      </div>
    </TaskPage>
  );
}
