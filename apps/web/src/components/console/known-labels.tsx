import type { ConsoleView } from "@stancebench/competition/views/hosting";
import { listed } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Checkbox } from "@/components/ui/field";

export type Splits = ConsoleView["splits"];

/** For a form that can give teams more time on one of these splits. It appears once there is something to choose. */
export function KnownLabelsChoice({ splits }: { splits: Splits }): ReactNode {
  const known = splits.filter(({ revealed }) => revealed).map(({ id }) => id);
  if (known.length === 0) return null;
  return (
    <Checkbox
      label="Take submissions although the labels are known"
      hint={`The labels of ${listed(known)} have been released or published, so a team could submit them and be ranked.`}
      name="despiteKnownLabels"
    />
  );
}
