import { Failure } from "@stancebench/core/errors";
import { type ComparedRow, comparedRows } from "@stancebench/core/statistics/compared-rows";
import type { Comparison } from "@stancebench/core/statistics/models";
import { PAIRED_RESAMPLES } from "@stancebench/core/statistics/settings";
import { formatCount, listed } from "@stancebench/core/wording";
import { differencePlot } from "@stancebench/reports/plots/differences";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { Plot } from "@/components/analysis/plot";
import { Withheld } from "@/components/analysis/withheld";
import { ExportLinks } from "@/components/ui/export-links";
import { Notice } from "@/components/ui/notice";
import { Signature } from "@/components/ui/score";
import { Section } from "@/components/ui/section";
import type { ChosenBoard } from "@/lib/lookups";
import { taskPath } from "@/lib/paths";
import { type Query, withQuery } from "@/lib/query";
import { limitedComparison } from "@/server/comparison";
import { viewer } from "@/server/session";
import { OnlyRight } from "./only-right";
import { MetricTable, PairTable } from "./pair-table";

interface ResultProps {
  chosen: ChosenBoard;
  ids: string[];
  query: Query;
}

function Findings({ chosen, ids, query, comparison }: ResultProps & { comparison: Comparison }): ReactNode {
  const { task, phase, subtask } = chosen;
  const { part } = chosen.address;
  const rows = comparedRows(task, comparison).filter((row) => row.subtask.id === subtask.id);
  if (rows.length === 0) return <Notice tone="warn">No two of these submissions both enter {subtask.title}.</Notice>;
  const two = ids.length === 2;
  const names = comparison.systems.map(({ name }) => name);
  const exportHref = (format: string): string => withQuery("/api/v1/compare/export", { submission: ids, part, format });
  const pairHref = ({ a, b }: ComparedRow): string =>
    taskPath(task.id, "compare", {
      phase: phase.id,
      subtask: subtask.id,
      part,
      submission: [ids[a.position]!, ids[b.position]!],
    });
  return (
    <div className="sections">
      <Section title={two ? names.join(" against ") : listed(names)} id="result">
        {two && <p className="conclusion">{rows[0]!.result.conclusion}</p>}
        {two ? (
          <MetricTable rows={rows} />
        ) : (
          subtask.metrics.map(({ id }) => (
            <PairTable key={id} rows={rows.filter(({ metric }) => metric.id === id)} hrefOf={pairHref} />
          ))
        )}
        <ExportLinks hrefOf={exportHref} />
        <div className="legend">
          <p>
            A difference is the first system’s score minus the second’s, with its paired 95% interval. The p-value is
            two-sided, from {formatCount(PAIRED_RESAMPLES)} random swaps of the two systems’ answers by{" "}
            {task.resampling.cluster ?? "item"}
            {two ? "." : ", with Holm’s correction for the number of pairs. The intervals are not corrected."}
          </p>
          <Signature>{comparison.signature}</Signature>
        </div>
        <Plot draw={(width) => differencePlot(task, comparison, width)} name="Differences" href={exportHref("svg")} />
      </Section>
      {two && (
        <OnlyRight
          comparison={comparison}
          ids={ids}
          subtask={subtask.id}
          part={part}
          path={taskPath(task.id, "compare")}
          query={query}
        />
      )}
    </div>
  );
}

export async function ComparisonResult(props: ResultProps): Promise<ReactNode> {
  try {
    const comparison = await limitedComparison(await headers(), await viewer(), props.ids, props.chosen.address.part);
    return comparison ? <Findings {...props} comparison={comparison} /> : <Withheld />;
  } catch (error) {
    if (error instanceof Failure) return <Notice tone="bad">{error.message}</Notice>;
    throw error;
  }
}
