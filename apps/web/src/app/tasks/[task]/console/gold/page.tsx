import { listCorrections } from "@stancebench/competition/corrections/read";
import type { ReactNode } from "react";
import { ConsolePage, consoleMetadata, requireConsole } from "@/components/console/console-page";
import { CorrectionCard } from "@/components/console/correction-card";
import { CorrectionForm } from "@/components/console/correction-form";
import { Section } from "@/components/ui/section";
import { taskPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = consoleMetadata("gold");

export default async function GoldPage({ params }: PageProps<"task">): Promise<ReactNode> {
  const hosted = await requireConsole((await params).task);
  const { task, splits } = hosted;
  const corrections = (await listCorrections(await viewer(), task.id)) ?? [];
  return (
    <ConsolePage hosted={hosted} tab="gold">
      <Section
        title="Correct the gold labels"
        note={
          <>
            Every submission is scored again, the boards switch all at once, and the old scores are kept. The{" "}
            <a href={taskPath(task.id, "items")}>items that nearly every system gets wrong</a> are a good place to look
            for bad labels.
          </>
        }
      >
        <CorrectionForm task={task.id} splits={splits.filter(({ scored }) => scored).map(({ id }) => id)} />
      </Section>
      {corrections.length > 0 && (
        <Section title="Corrections">
          <ul className="stack plain-list" aria-label="Corrections">
            {corrections.map((correction) => (
              <CorrectionCard key={correction.id} task={task} correction={correction} />
            ))}
          </ul>
        </Section>
      )}
    </ConsolePage>
  );
}
