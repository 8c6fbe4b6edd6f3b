import type { TaskView } from "@stancebench/competition/views/task";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/navigation";
import { PageHeader } from "@/components/ui/page-header";
import { requireTask } from "@/lib/lookups";
import { type TaskTab, taskPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { TaskNotReady } from "./not-ready";

const analysed = ({ state, phases }: TaskView): boolean => state !== "ready" || phases.some(({ analysis }) => analysis);

const TABS: Record<TaskTab, { title: string; offered?: (task: TaskView) => boolean }> = {
  "": { title: "Overview" },
  results: { title: "Results", offered: ({ phases }) => phases.some(({ publishedAt }) => publishedAt) },
  leaderboard: { title: "Leaderboard" },
  submit: { title: "Submit" },
  models: { title: "Models", offered: ({ phases }) => phases.some(({ acceptsModels }) => acceptsModels) },
  entry: { title: "Your entry", offered: ({ builtIn }) => !builtIn },
  compare: { title: "Compare", offered: analysed },
  items: { title: "Items", offered: analysed },
  runs: { title: "Runs", offered: ({ organising }) => organising },
  console: { title: "Console", offered: ({ organising }) => organising },
};

export function taskMetadata(tab: TaskTab): (props: PageProps<"task">) => Promise<Metadata> {
  return async ({ params }) => {
    const { title, summary } = await requireTask((await params).task);
    return { title: tab ? `${TABS[tab].title} · ${title}` : title, description: summary };
  };
}

interface TaskPageProps {
  task: TaskView;
  tab: TaskTab;
  /** The phase and subtask in view, which the other tabs keep. */
  keep?: { phase?: string; subtask?: string };
  children?: ReactNode;
}

export function TaskPage({ task, tab, keep, children }: TaskPageProps): ReactNode {
  const tabs = (Object.keys(TABS) as TaskTab[]).filter((each) => each === tab || (TABS[each].offered?.(task) ?? true));
  const links = tabs.map((each) => ({
    title: TABS[each].title,
    href: taskPath(task.id, each, each && each !== "console" ? { phase: keep?.phase, subtask: keep?.subtask } : {}),
    current: each === tab,
  }));
  return (
    <div className="page">
      <PageHeader
        eyebrow={task.draft && "Draft · only its organisers can see it"}
        title={task.title}
        lede={task.summary}
      >
        <Tabs label="Task" links={links} />
      </PageHeader>
      <div className="sections">
        {task.state !== "ready" && <TaskNotReady task={task} />}
        {children}
      </div>
    </div>
  );
}
