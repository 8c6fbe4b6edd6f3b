import type { Reliability } from "@stancebench/core/analysis/models";
import { counted, formatCount } from "@stancebench/core/wording";
import { AXIS_HEIGHT, numberAxis, panel } from "./axis";
import { DASHED, dot, figure, line, NOTE_HEIGHT, notes, text } from "./svg";

const BOX = { left: 52, right: 382, top: 30, bottom: 330 };

export function reliabilityPlot({ bins, calibrationError }: Reliability): string {
  const axis = numberAxis([0, 1]);
  const { grid, place } = panel(BOX, { axis, label: "Confidence" }, { axis, label: "Share that is right" });
  const most = Math.max(...bins.map((bin) => bin.items));
  const spoken = bins.map(
    ({ items, confidence, accuracy }) =>
      `${counted(items, "item")} at confidence ${confidence.toFixed(2)}: ${Math.round(accuracy * 100)}% right.`,
  );
  const marks = bins.map(({ items, confidence, accuracy }, bin) => {
    const [x, y] = place(confidence, accuracy);
    const r = 3 + 7 * Math.sqrt(items / most);
    // The count goes on the side away from the diagonal, unless the axis is there.
    const side = accuracy < confidence && accuracy > 0.1 ? 1 : -1;
    return [
      line([place(confidence, confidence), [x, y]], 2, { "stroke-width": 1.5 }),
      dot([x, y], 1, { r }, spoken[bin]),
      text(x, y + side * (r + 9), formatCount(items), { anchor: "middle" }),
    ];
  });
  const smallPrint = [
    "Each point is a bin of confidence, with its number of items.",
    `Points under the diagonal are too sure. Calibration error: ${calibrationError.toFixed(3)}.`,
  ];
  const height = BOX.bottom + AXIS_HEIGHT + smallPrint.length * NOTE_HEIGHT + 2;
  return figure(
    { title: "Reliability diagram", description: spoken.join(" "), width: 410, height },
    grid,
    line([place(0, 0), place(1, 1)], "muted", DASHED),
    marks,
    notes(BOX.bottom + AXIS_HEIGHT, smallPrint),
  );
}
