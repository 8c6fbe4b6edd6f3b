import { formatDuration } from "@stancebench/core/wording";
import { curvesPlot } from "@stancebench/reports/plots/curves";
import { runRecordSchema } from "@stancebench/tasks/run-record";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Plot } from "@/components/analysis/plot";
import { SubmissionPage, submissionMetadata } from "@/components/submission/submission-page";
import { CodeBlock } from "@/components/ui/code-block";
import { Empty } from "@/components/ui/empty";
import { Fact, Facts } from "@/components/ui/facts";
import { Section } from "@/components/ui/section";
import { requireSubmission } from "@/lib/lookups";
import type { PageProps } from "@/lib/query";

export const generateMetadata = submissionMetadata("training");

const shownRunSchema = runRecordSchema.omit({ reports: true });

export default async function TrainingPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const placed = await requireSubmission((await params).id);
  const run = shownRunSchema.safeParse(placed.submission.run).data ?? notFound();
  const { curve, command, config, notes, hardware, versions } = run;
  return (
    <SubmissionPage placed={placed} tab="training">
      <div className="with-aside">
        <div className="sections">
          <Section title="Learning curves" id="curves">
            {curve.length > 0 ? (
              <Plot
                draw={(width) => curvesPlot({ title: `Learning curves of ${placed.submission.team}`, curve }, width)}
                name="Learning curves"
              />
            ) : (
              <Empty title="This run recorded no learning curve" />
            )}
          </Section>
          <Section title="Run it again">
            <CodeBlock copy="command">{command}</CodeBlock>
            {notes.map((note) => (
              <p key={note} className="muted small">
                {note}
              </p>
            ))}
            <details>
              <summary>Configuration</summary>
              <CodeBlock>{JSON.stringify(config, null, 2)}</CodeBlock>
            </details>
          </Section>
        </div>
        <aside>
          <Facts>
            <Fact name="System">
              {run.system}, preset {run.preset}, seed {run.seed}
            </Fact>
            <Fact name="Time taken">{formatDuration(run.seconds)}</Fact>
            <Fact name="Machine">
              {hardware.processor}, {hardware.cores} cores
            </Fact>
            <Fact name="Versions">
              {Object.entries(versions).map(([name, version]) => (
                <p key={name}>
                  {name} {version}
                </p>
              ))}
            </Fact>
          </Facts>
        </aside>
      </div>
    </SubmissionPage>
  );
}
