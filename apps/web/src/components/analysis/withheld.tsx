import type { ReactNode } from "react";
import { Empty } from "@/components/ui/empty";

export function Withheld(): ReactNode {
  return (
    <Empty title="Not shown while the gold labels are hidden">
      This view would give labels away. It opens when the organiser publishes the results.
    </Empty>
  );
}
