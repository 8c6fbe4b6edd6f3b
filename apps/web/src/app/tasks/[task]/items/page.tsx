import { hardItems } from "@stancebench/competition/analysis/task";
import type { HardItemsView } from "@stancebench/competition/views/analysis";
import { counted } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { ItemList, Verdict } from "@/components/analysis/item-list";
import { Overlap } from "@/components/analysis/overlap";
import { TextsWithheld, Withheld } from "@/components/analysis/withheld";
import { BoardSwitch } from "@/components/task/board-switch";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { Empty } from "@/components/ui/empty";
import { WhenReady } from "@/components/ui/loading";
import { Section } from "@/components/ui/section";
import { chosenBoard, requireTask } from "@/lib/lookups";
import { taskPath } from "@/lib/paths";
import { type PageProps, pageNumber, type Query } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = taskMetadata("items");

function Hardest({ list, path, query }: { list: HardItemsView; path: string; query: Query }): ReactNode {
  const { systems, total } = list;
  if (systems < 2) {
    return (
      <Empty title="Too few systems to tell">
        This needs two entries with different predictions. One that always gives the same label does not count.
      </Empty>
    );
  }
  if (total === 0) return <Empty title={`No item defeats nearly all ${systems} systems`} />;
  return (
    <>
      <p className="conclusion">
        All or nearly all of the board’s {systems} distinct systems are wrong on {counted(total, "item")}.
      </p>
      <ItemList
        list={list}
        path={path}
        query={query}
        verdicts={({ gold, instead, votes, wrong }) => (
          <>
            <Verdict by="Gold" label={gold} />
            <Verdict by={`${votes} of ${systems} say`} label={instead} />
            {wrong > votes && <span className="muted">{wrong} are wrong</span>}
          </>
        )}
      />
    </>
  );
}

export default async function TaskItemsPage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const [task, query] = await Promise.all([requireTask((await params).task), searchParams]);
  if (task.state !== "ready") return <TaskPage task={task} tab="items" />;
  const chosen = chosenBoard(task, query);
  const { address, phase } = chosen;
  const list = await hardItems(await viewer(), address, { page: pageNumber(query) });
  return (
    <TaskPage task={task} tab="items" keep={address}>
      <BoardSwitch chosen={chosen} tab="items" />
      {list ? (
        <>
          <Section title="Overlap with training" id="overlap">
            <WhenReady waiting="Matching the texts">
              <Overlap address={address} split={phase.split} />
            </WhenReady>
          </Section>
          <Section
            title="Hardest items"
            id="items"
            note="Those where the systems agree on another label come first, since that is where a bad gold label shows."
          >
            <Hardest list={list} path={taskPath(task.id, "items")} query={query} />
          </Section>
        </>
      ) : phase.analysis ? (
        <TextsWithheld />
      ) : (
        <Withheld />
      )}
    </TaskPage>
  );
}
