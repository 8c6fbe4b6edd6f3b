import { submissionItems } from "@stancebench/competition/analysis/submission";
import { counted } from "@stancebench/core/wording";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { HeatMap } from "@/components/analysis/heat-map";
import { ItemList, Verdict } from "@/components/analysis/item-list";
import { TextsWithheld, Withheld } from "@/components/analysis/withheld";
import { SubmissionPage, submissionMetadata } from "@/components/submission/submission-page";
import { Empty } from "@/components/ui/empty";
import { Section } from "@/components/ui/section";
import { chosenSubtask, requireSubmission } from "@/lib/lookups";
import { submissionPath } from "@/lib/paths";
import { oneOf, type PageProps, pageNumber } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = submissionMetadata("items");

export default async function ItemsPage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const [placed, query] = await Promise.all([requireSubmission((await params).id), searchParams]);
  const { id, details } = placed.submission;
  const { id: subtask, labels } = chosenSubtask(placed.subtasks, query);
  const cell = { gold: oneOf(query, "gold"), predicted: oneOf(query, "predicted") };
  if (Object.values(cell).some((label) => label && !labels.includes(label))) notFound();
  const list = await submissionItems(await viewer(), id, { subtask, ...cell, page: pageNumber(query) });
  const narrowed = Object.entries(cell).flatMap(([side, label]) => (label ? `${side} ${label}` : []));
  const title = narrowed.length > 0 ? `Items with ${narrowed.join(", ")}` : "All mistakes";
  return (
    <SubmissionPage placed={placed} tab="items" subtask={subtask}>
      {list && details ? (
        <div className="with-picker">
          <div className="picker tight">
            <HeatMap submissionId={id} subtask={subtask} details={details[subtask]!} current={cell} />
            {narrowed.length > 0 && (
              <a className="small" href={submissionPath(id, "items", { subtask })}>
                Show all mistakes
              </a>
            )}
          </div>
          <Section title={title} id="items" note={counted(list.total, "item")}>
            {list.total === 0 ? (
              <Empty title="There are none" />
            ) : (
              <ItemList
                list={list}
                path={submissionPath(id, "items")}
                query={query}
                verdicts={({ gold, predicted, confidence }) => (
                  <>
                    <Verdict by="Gold" label={gold} />
                    <Verdict by="Predicted" label={predicted}>
                      {confidence !== undefined && `with confidence ${confidence.toFixed(3)}`}
                    </Verdict>
                  </>
                )}
              />
            )}
          </Section>
        </div>
      ) : details ? (
        <TextsWithheld />
      ) : (
        <Withheld />
      )}
    </SubmissionPage>
  );
}
