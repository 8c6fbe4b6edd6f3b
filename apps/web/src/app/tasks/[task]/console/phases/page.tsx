import { DEFAULT_LIMITS } from "@stancebench/competition/entries/quota";
import type { ReactNode } from "react";
import { addPhaseAction } from "@/actions/console/phases";
import { ConsolePage, consoleMetadata, requireConsole } from "@/components/console/console-page";
import { PhaseCard } from "@/components/console/phase-card";
import { PhaseFields } from "@/components/console/phase-fields";
import { ActionForm } from "@/components/ui/action-form";
import { SelectField, TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import type { PageProps } from "@/lib/query";

export const generateMetadata = consoleMetadata("phases");

export default async function PhasesPage({ params }: PageProps<"task">): Promise<ReactNode> {
  const hosted = await requireConsole((await params).task);
  const { task } = hosted;
  const splits = hosted.splits.filter(({ scored }) => scored).map(({ id }) => ({ value: id, title: id }));
  return (
    <ConsolePage hosted={hosted} tab="phases">
      <Section title="Phases" note="An upload counts by when it arrived. A deadline runs to the end of its minute.">
        {task.phases.map((phase) => (
          <PhaseCard key={phase.id} task={task} phase={phase} splits={hosted.splits} />
        ))}
        <details>
          <summary>Add a phase</summary>
          <div className="card">
            <ActionForm action={addPhaseAction} submit="Add the phase" values={{ task: task.id }} edits>
              <div key={task.phases.length} className="stack">
                <div className="row top">
                  <TextField label="Id" hint="For addresses and commands." name="phase" required autoComplete="off" />
                  <SelectField label="Split to score" name="split" options={splits} />
                </div>
                <PhaseFields phase={{ board: "blind", finalLimit: 1, ...DEFAULT_LIMITS }} splits={hosted.splits} />
              </div>
            </ActionForm>
          </div>
        </details>
      </Section>
    </ConsolePage>
  );
}
