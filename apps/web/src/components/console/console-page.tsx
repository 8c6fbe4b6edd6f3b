import { getConsole } from "@stancebench/competition/hosting/console";
import type { ConsoleView } from "@stancebench/competition/views/hosting";
import type { TaskView } from "@stancebench/competition/views/task";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { TaskPage } from "@/components/task/task-page";
import { Badge } from "@/components/ui/badge";
import { requireTask } from "@/lib/lookups";
import { type ConsoleTab, consolePath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { viewer } from "@/server/session";

const TITLES: Record<ConsoleTab, string> = {
  "": "Status",
  settings: "Settings",
  phases: "Phases",
  teams: "Teams",
  uploads: "Uploads",
  announcements: "Announcements",
  gold: "Gold labels",
  closing: "Closing",
  audit: "Audit log",
};

/** A built-in task's rules and labels come with each release. */
const HOSTED_ONLY: ConsoleTab[] = ["settings", "phases", "gold", "closing"];

export interface Hosted extends ConsoleView {
  task: TaskView;
}

/** To anyone but its organisers, a console does not exist. */
export const requireConsole = cache(async (id: string): Promise<Hosted> => {
  const [task, view] = await Promise.all([requireTask(id), viewer().then((asking) => getConsole(asking, id))]);
  return { ...(view ?? notFound()), task };
});

export function consoleMetadata(tab: ConsoleTab): (props: PageProps<"task">) => Promise<Metadata> {
  return async ({ params }) => {
    const { task } = await requireConsole((await params).task);
    return { title: `${TITLES[tab]} · Console · ${task.title}`, robots: { index: false } };
  };
}

interface ConsolePageProps {
  hosted: Hosted;
  tab: ConsoleTab;
  children: ReactNode;
}

export function ConsolePage({ hosted: { task, counts }, tab, children }: ConsolePageProps): ReactNode {
  const tabs = (Object.keys(TITLES) as ConsoleTab[]).filter((each) => !task.builtIn || !HOSTED_ONLY.includes(each));
  if (!tabs.includes(tab)) notFound();
  return (
    <TaskPage task={task} tab="console">
      <div className="console">
        <nav aria-label="Console">
          {tabs.map((each) => (
            <a key={each} href={consolePath(task.id, each)} aria-current={each === tab ? "page" : undefined}>
              {TITLES[each]}
              {each === "teams" && counts.pending > 0 && <Badge tone="warn">{counts.pending} waiting</Badge>}
            </a>
          ))}
        </nav>
        <div className="sections">{children}</div>
      </div>
    </TaskPage>
  );
}
