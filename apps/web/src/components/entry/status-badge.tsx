import type { RegistrationView } from "@stancebench/competition/views/entry";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";

export const STATUS_TITLES: Record<RegistrationView["status"], string> = {
  pending: "Waiting",
  approved: "Approved",
  rejected: "Rejected",
  disqualified: "Disqualified",
};

const TONES = { pending: "warn", approved: "good", rejected: "bad", disqualified: "bad" } as const;

export function StatusBadge({ status }: Pick<RegistrationView, "status">): ReactNode {
  return <Badge tone={TONES[status]}>{STATUS_TITLES[status]}</Badge>;
}
