import type { DraftReport } from "@stancebench/competition/views/authoring";
import { counted, formatCount, listed } from "@stancebench/core/wording";
import type { Finding } from "@stancebench/tasks/authoring/findings";
import type { Outline } from "@stancebench/tasks/authoring/outline";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { NumberHeadings, Table } from "@/components/ui/table";

/** A control that leads to where a finding is settled. */
type FixOf = (finding: Finding) => ReactNode;

function FindingList({ findings, fixOf }: { findings: Finding[]; fixOf?: FixOf }): ReactNode {
  return (
    <ul className="stack plain-list" aria-label="Findings">
      {findings.map((finding) => (
        <li
          key={finding.message}
          className="problem card tight"
          data-tone={finding.severity === "error" ? "bad" : "warn"}
        >
          <div className="row spread">
            <p className="problem-place">
              {finding.severity === "error" ? "Error" : "Warning"} · {finding.code.replaceAll("-", " ")}
            </p>
            {fixOf?.(finding)}
          </div>
          <p className="wraps">{finding.message}</p>
          {finding.examples && (
            <details open={finding.severity === "error" || undefined}>
              <summary>Examples</summary>
              <ul className="problem-examples plain-list">
                {[...new Set(finding.examples)].map((example) => (
                  <li key={example}>{example}</li>
                ))}
              </ul>
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}

function CountRow({ name, counts }: { name: ReactNode; counts: [split: string, count: number][] }): ReactNode {
  return (
    <tr>
      <th scope="row" className="wraps">
        {name}
      </th>
      {counts.map(([split, count]) => (
        <td key={split} className="number">
          {formatCount(count)}
        </td>
      ))}
    </tr>
  );
}

function OutlineView({ outline: { task, released, splits } }: { outline: Outline }): ReactNode {
  const counts = (of: (split: Outline["splits"][number]) => number): [string, number][] =>
    splits.map((split) => [split.id, of(split)]);
  const head = (first: string): ReactNode => (
    <>
      <th>{first}</th>
      <NumberHeadings titles={task.splits} />
    </>
  );
  const hidden = splits.filter((split) => split.hidden).map(({ id }) => id);
  const newIds = splits.some((split) => split.newIds) ? ", and those rows get new ids" : "";
  const note = `Teams get the columns ${listed(released)}.${hidden.length > 0 ? ` The labels of ${listed(hidden)} stay hidden${newIds}.` : ""}`;
  return (
    <>
      <Section level={3} title={task.title} note={note}>
        <Table label="Splits" head={head("Rows")}>
          <CountRow name="Released" counts={counts(({ items }) => items)} />
          <CountRow name="Labelled" counts={counts(({ scored }) => scored)} />
          {splits.some((split) => split.private > 0) && (
            <CountRow name="Private" counts={counts((split) => split.private)} />
          )}
        </Table>
      </Section>
      {task.subtasks.map(({ id, title, labels, metrics }) => (
        <Section key={id} level={3} title={title}>
          <p className="row labels">
            {metrics.map((metric, at) => (
              <Badge key={metric.id} tone={at === 0 ? "info" : undefined}>
                {at === 0 ? `Ranked by ${metric.title}` : metric.title}
              </Badge>
            ))}
          </p>
          <Table label={`Labels of ${title}`} head={head("Label")}>
            {labels.map((label, at) => (
              <CountRow key={label} name={label} counts={counts((split) => split.labels[id]![at]!)} />
            ))}
          </Table>
        </Section>
      ))}
    </>
  );
}

export function ReportView({
  report: { findings, outline },
  fixOf,
}: {
  report: DraftReport;
  fixOf?: FixOf;
}): ReactNode {
  const errors = findings.filter(({ severity }) => severity === "error").length;
  return (
    <div className="sections">
      <div className="stack">
        {outline ? (
          <Notice tone="good" title="Ready to create.">
            {findings.length > 0
              ? `The check has ${counted(findings.length, "warning")} for you to read first.`
              : "The check found no repeated ids, conflicting labels, overlap or leaks."}
          </Notice>
        ) : (
          <Notice tone="bad" title={`${counted(errors, "error")}.`}>
            Change the choice, or mend the file and choose it again. Your other choices are kept.
          </Notice>
        )}
        {findings.length > 0 && <FindingList findings={findings} fixOf={fixOf} />}
      </div>
      {outline && <OutlineView outline={outline} />}
    </div>
  );
}
