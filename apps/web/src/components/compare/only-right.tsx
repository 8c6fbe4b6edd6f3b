import { comparedItems } from "@stancebench/competition/analysis/compare";
import type { Part } from "@stancebench/core/item";
import type { Comparison } from "@stancebench/core/statistics/models";
import { formatCount } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { ItemList, Verdict } from "@/components/analysis/item-list";
import { Empty } from "@/components/ui/empty";
import { Segmented } from "@/components/ui/navigation";
import { Section } from "@/components/ui/section";
import { oneOf, pageNumber, type Query, withQuery } from "@/lib/query";
import { viewer } from "@/server/session";

interface OnlyRightProps {
  /** Of two systems. */
  comparison: Comparison;
  ids: string[];
  subtask: string;
  part?: Part;
  path: string;
  query: Query;
}

export async function OnlyRight({
  comparison: { systems, pairs },
  ids,
  subtask,
  part,
  path,
  query,
}: OnlyRightProps): Promise<ReactNode> {
  const side = oneOf(query, "side") === "b" ? "b" : "a";
  const list = await comparedItems(await viewer(), ids, { subtask, part, side, page: pageNumber(query) });
  if (!list) return null;
  const names = { a: systems[0]!.name, b: systems[1]!.name };
  const links = (["a", "b"] as const).map((each) => ({
    title: `${names[each]} (${formatCount(pairs[0]!.onlyRight[subtask]![each])})`,
    href: `${withQuery(path, { ...query, side: each, page: undefined, thread: undefined })}#items`,
    current: each === side,
  }));
  return (
    <Section title="Items that only one gets right" id="items">
      <Segmented label="Right" links={links} />
      {list.total === 0 ? (
        <Empty title={`There is no item that ${names[side]} alone gets right`} />
      ) : (
        <ItemList
          list={list}
          path={path}
          query={query}
          verdicts={({ gold, a, b }) => (
            <>
              <Verdict by="Gold" label={gold} />
              <Verdict by={names.a} label={a} />
              <Verdict by={names.b} label={b} />
            </>
          )}
        />
      )}
    </Section>
  );
}
