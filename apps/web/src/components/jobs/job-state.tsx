import type { JobView } from "@stancebench/competition/views/job";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Tone } from "@/components/ui/notice";

const TONES: Partial<Record<JobView["state"], Tone>> = { running: "info", succeeded: "good", failed: "bad" };

export function JobState({ job: { state, queue } }: { job: JobView }): ReactNode {
  return <Badge tone={queue?.runners === 0 ? "warn" : TONES[state]}>{state}</Badge>;
}
