import { boardPlot, plotProgress } from "@stancebench/competition/boards/exports";
import type { ProgressPoint } from "@stancebench/competition/views/board";
import type { ReactNode } from "react";
import { Plot } from "@/components/analysis/plot";
import { Section } from "@/components/ui/section";
import type { ChosenBoard } from "@/lib/lookups";
import { phaseApiPath, taskPath } from "@/lib/paths";
import { viewer } from "@/server/session";

interface BoardPlotsProps {
  chosen: ChosenBoard;
  records: ProgressPoint[];
}

export async function BoardPlots({ chosen: { address }, records }: BoardPlotsProps): Promise<ReactNode> {
  const asking = await viewer();
  const { task, phase, subtask, part } = address;
  const [intervals, progress] = await Promise.all([
    boardPlot(asking, address),
    records.length > 1 && plotProgress(asking, address, records),
  ]);
  const svgRoute = (route: string): string => phaseApiPath(address, route, { subtask, part, format: "svg" });
  return (
    <>
      {intervals && (
        <Section
          title="Which gaps are real"
          id="intervals"
          note={
            <>
              The entries that were scored here. Two intervals can overlap and still differ reliably:{" "}
              <a href={taskPath(task, "compare", { phase, subtask, part })}>compare them</a> with a paired test.
            </>
          }
        >
          <Plot draw={intervals} name="Score intervals" href={svgRoute("leaderboard/export")} />
        </Section>
      )}
      {progress && (
        <Section
          title="Progress"
          id="progress"
          note="Each submission that set a new best score among those scored here."
        >
          <Plot draw={progress} name="Progress of the board" href={svgRoute("progress")} />
        </Section>
      )}
    </>
  );
}
