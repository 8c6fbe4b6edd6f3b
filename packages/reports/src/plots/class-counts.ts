import type { SubtaskDetails } from "@stancebench/core/report";
import { formatCount } from "@stancebench/core/wording";
import { element, type Markup } from "../markup";
import { shownClasses } from "./shown-classes";
import { type Colour, figure, NOTE_HEIGHT, notes, paint, text, widest } from "./svg";

const WIDTH = 400;
const TOP = 30;
const ROW = 46;
const BAR = 14;

function bar(x: number, middle: number, width: number, fill: Colour): Markup {
  const opacity = fill === "muted" ? 0.5 : undefined;
  return element("rect", { x, y: middle - BAR / 2, width, height: BAR, rx: 2, opacity, ...paint({ fill }) });
}

export function classCountsPlot(details: SubtaskDetails): string {
  const { shown, cut } = shownClasses(details);
  const classes = shown.map((label) => details.classes[label]!);
  const labelWidth = Math.min(130, widest(classes.map(({ label }) => label)));
  const left = labelWidth + 12;
  const most = Math.max(1, ...classes.flatMap(({ gold, predicted }) => [gold, predicted]));
  const room = WIDTH - left - widest([formatCount(most)]) - 10;
  const lengthOf = (count: number): number => count && Math.max(1.5, (count / most) * room);

  const rows = classes.map(({ label, gold, predicted }, row) => {
    const middle = TOP + (row + 0.5) * ROW;
    const never = gold > 0 && predicted === 0;
    return [
      text(labelWidth + 2, middle, label, { anchor: "end", maxWidth: labelWidth }),
      bar(left, middle - 8, lengthOf(gold), "muted"),
      text(left + lengthOf(gold) + 6, middle - 8, formatCount(gold), { colour: "muted" }),
      bar(left, middle + 8, lengthOf(predicted), 1),
      text(left + lengthOf(predicted) + 6, middle + 8, never ? "never predicted" : formatCount(predicted), {
        bold: never,
      }),
    ];
  });
  const bottom = TOP + classes.length * ROW;
  const description = classes
    .map(({ label, gold, predicted }) => `${label}: ${gold} gold, ${predicted} predicted.`)
    .join(" ");
  return figure(
    { title: "Gold and predicted class counts", description, width: WIDTH, height: bottom + cut.length * NOTE_HEIGHT },
    [
      bar(left, 12, BAR, "muted"),
      text(left + 20, 12, "Gold"),
      bar(left + 66, 12, BAR, 1),
      text(left + 86, 12, "Predicted"),
    ],
    rows,
    notes(bottom, cut),
  );
}
