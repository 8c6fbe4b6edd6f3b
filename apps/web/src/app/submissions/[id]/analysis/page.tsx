import { analyseSubmission } from "@stancebench/competition/analysis/submission";
import type { Slicing } from "@stancebench/core/analysis/models";
import type { Subtask } from "@stancebench/core/task";
import { classCountsPlot } from "@stancebench/reports/plots/class-counts";
import { confusionPlot } from "@stancebench/reports/plots/confusion";
import { reliabilityPlot } from "@stancebench/reports/plots/reliability";
import type { ReactNode } from "react";
import { ClassCounts } from "@/components/analysis/class-counts";
import { HeatMap } from "@/components/analysis/heat-map";
import { Plot, SvgLink } from "@/components/analysis/plot";
import { isLong, SliceTable } from "@/components/analysis/slice-table";
import { Withheld } from "@/components/analysis/withheld";
import { SubmissionPage, submissionMetadata } from "@/components/submission/submission-page";
import { WhenReady } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { chosenSubtask, type PlacedSubmission, requireSubmission } from "@/lib/lookups";
import type { PageProps } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = submissionMetadata("analysis");

async function Analysis({
  placed: { submission, task },
  subtask,
}: {
  placed: PlacedSubmission;
  subtask: Subtask;
}): Promise<ReactNode> {
  const analysis = await analyseSubmission(await viewer(), submission.id, subtask.id);
  if (!analysis) return <Withheld />;
  const { notices, classes, slicings, reliability } = analysis;
  const metric = subtask.metrics[0]!;
  const overall = submission.scores[subtask.id]![metric.id]!;
  const table = (slicing: Slicing): ReactNode => (
    <SliceTable
      key={slicing.field}
      slicing={slicing}
      metric={metric}
      overall={overall}
      cluster={task.resampling.cluster}
    />
  );
  return (
    <div className="sections">
      <div className="stack">
        {notices.map((notice) => (
          <Notice key={notice} tone="warn">
            {notice}
          </Notice>
        ))}
        <div className="columns">
          <Section title="Confusion" note="Shaded by each gold label’s share. A cell leads to its items.">
            <HeatMap submissionId={submission.id} subtask={subtask.id} details={analysis} />
            <p className="small">
              <SvgLink svg={confusionPlot(analysis)} name="Confusion matrix" />
            </p>
          </Section>
          <Section
            title="Class counts"
            note="How often each label is predicted, against how often it occurs in the gold."
          >
            <ClassCounts classes={classes} />
            <p className="small">
              <SvgLink svg={classCountsPlot(analysis)} name="Class counts" />
            </p>
          </Section>
        </div>
      </div>
      {slicings.length > 0 && (
        <Section
          title="Slices"
          id="slices"
          note="Each slice is scored as a test set of its own, with a 95% interval where it is large enough for one. The dashed line is the score on all items."
        >
          <div className="columns">{slicings.filter((slicing) => !isLong(slicing)).map(table)}</div>
          {slicings.filter(isLong).map(table)}
        </Section>
      )}
      {reliability && (
        <Section
          title="Reliability"
          id="reliability"
          note="Whether the confidences mean what they say. Points below the diagonal are overconfident."
        >
          <Plot draw={() => reliabilityPlot(reliability)} name="Reliability diagram" square />
        </Section>
      )}
    </div>
  );
}

export default async function AnalysisPage({ params, searchParams }: PageProps<"id">): Promise<ReactNode> {
  const placed = await requireSubmission((await params).id);
  const subtask = chosenSubtask(placed.subtasks, await searchParams);
  return (
    <SubmissionPage placed={placed} tab="analysis" subtask={subtask.id}>
      <WhenReady waiting="Resampling the slices">
        <Analysis placed={placed} subtask={subtask} />
      </WhenReady>
    </SubmissionPage>
  );
}
