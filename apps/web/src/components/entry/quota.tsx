import type { EntryStatus } from "@stancebench/competition/views/entry";
import type { PhaseView, TaskView } from "@stancebench/competition/views/task";
import { counted, formatCount } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Instant } from "@/components/phase/instant";
import { Fact } from "@/components/ui/facts";

/** By the team's own deadline, where it has one. A draft ignores its dates. */
export function isInTime(task: TaskView, phase: PhaseView, status?: EntryStatus): boolean {
  if (task.draft || phase.state === "open") return true;
  return phase.state === "closed" && !phase.publishedAt && !!status?.closesAt && new Date(status.closesAt) > new Date();
}

export function describeQuotaUse({ daily, total, extra }: EntryStatus["quota"]): string {
  const uses = [
    daily && `${formatCount(daily.used)} of ${formatCount(daily.limit)} today`,
    total && `${formatCount(total.used)} of ${formatCount(total.limit)} in all`,
    extra.granted > 0 && `${formatCount(extra.used)} of ${formatCount(extra.granted)} extra`,
  ].filter(Boolean);
  return uses.length > 0 ? `Used: ${uses.join(", ")}.` : "No limit on uploads.";
}

/** What a team needs to know before it uploads. */
export function EntryFacts({ status: { quota, closesAt, extended } }: { status: EntryStatus }): ReactNode {
  return (
    <>
      {quota.remaining !== undefined && (
        <Fact name="Quota">
          <strong>{counted(quota.remaining, "upload")} left</strong>
          <span className="subline">{describeQuotaUse(quota)}</span>
        </Fact>
      )}
      {quota.daily && quota.daily.used >= quota.daily.limit && quota.daily.resetsAt && (
        <Fact name="The daily quota returns">
          <Instant at={quota.daily.resetsAt} />
        </Fact>
      )}
      {closesAt && (
        <Fact name={extended ? "Your extended deadline" : "Deadline"}>
          <Instant at={closesAt} />
        </Fact>
      )}
    </>
  );
}
