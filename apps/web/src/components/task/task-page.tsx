import type { TaskView } from "@stancebench/competition/views/task";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/navigation";
import { PageHeader } from "@/components/ui/page-header";
import { requireTask } from "@/lib/lookups";
import { type TaskTab, taskPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { TaskNotReady } from "./not-ready";

const TITLES: Record<TaskTab, string> = {
  "": "Overview",
  leaderboard: "Leaderboard",
  submit: "Submit",
  compare: "Compare",
  items: "Items",
};

export function taskMetadata(tab: TaskTab): (props: PageProps<"task">) => Promise<Metadata> {
  return async ({ params }) => {
    const { title, summary } = await requireTask((await params).task);
    return { title: tab ? `${TITLES[tab]} · ${title}` : title, description: summary };
  };
}

interface TaskPageProps {
  task: TaskView;
  tab: TaskTab;
  /** The phase and subtask in view, which the other tabs keep. */
  keep?: { phase: string; subtask?: string };
  children?: ReactNode;
}

export function TaskPage({ task, tab, keep, children }: TaskPageProps): ReactNode {
  const links = (Object.keys(TITLES) as TaskTab[]).map((each) => ({
    title: TITLES[each],
    href: taskPath(task.id, each, each ? { phase: keep?.phase, subtask: keep?.subtask } : {}),
    current: each === tab,
  }));
  return (
    <div className="page">
      <PageHeader title={task.title} lede={task.summary}>
        <Tabs label="Task" links={links} />
      </PageHeader>
      <div className="sections">
        {task.state !== "ready" && <TaskNotReady task={task} />}
        {children}
      </div>
    </div>
  );
}
