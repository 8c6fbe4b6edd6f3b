import type { ReactNode } from "react";
import { Empty } from "@/components/ui/empty";

export function Withheld(): ReactNode {
  return (
    <Empty title="Not shown while the gold labels are hidden">
      This view would give labels away. It opens when the organiser publishes the results.
    </Empty>
  );
}

/** Where the labels are known, but the viewer may not read the split. */
export function TextsWithheld(): ReactNode {
  return (
    <Empty title="These texts have not been released to you">
      They are for the task’s admitted teams, unless the organisers withhold them from teams too.
    </Empty>
  );
}
