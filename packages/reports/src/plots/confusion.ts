import type { SubtaskDetails } from "@stancebench/core/report";
import { formatCount } from "@stancebench/core/wording";
import { element, type Markup } from "../markup";
import { shownClasses } from "./shown-classes";
import { figure, NOTE_HEIGHT, notes, paint, text, textWidth, tooltip, widest } from "./svg";

const CELL_HEIGHT = 46;
const TOP = 44;
/** Darker than this, and the numbers would lose their contrast in one theme or the other. */
const DARKEST = 0.55;

/** Shaded by each cell's share of its gold class, so that a rare class shows as clearly as a common one. */
export function confusionPlot(
  details: SubtaskDetails,
  { href }: { href?: (gold: string, predicted: string) => string } = {},
): string {
  const { classes, confusion } = details;
  const { shown, cut } = shownClasses(details);
  const labels = shown.map((label) => classes[label]!.label);
  const labelWidth = Math.min(130, widest(labels));
  const cellWidth = shown.length > 6 ? 58 : Math.max(76, Math.min(110, labelWidth + 12));
  const left = labelWidth + 36;
  const bottom = TOP + shown.length * CELL_HEIGHT;
  const spoken = (truth: number, guess: number): string =>
    `Gold ${classes[truth]!.label}, predicted ${classes[guess]!.label}: ${formatCount(confusion[truth]![guess]!)}`;

  function cell(row: number, column: number): Markup {
    const [truth, guess] = [shown[row]!, shown[column]!];
    const count = confusion[truth]![guess]!;
    const share = count && count / classes[truth]!.gold;
    const [x, y] = [left + column * cellWidth, TOP + row * CELL_HEIGHT];
    const shape = { x: x + 1, y: y + 1, width: cellWidth - 2, height: CELL_HEIGHT - 2, rx: 4 };
    const shade = count ? paint({ fill: truth === guess ? 1 : 2 }) : paint({ fill: "muted" });
    const percent = share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`;
    const parts = [
      tooltip(spoken(truth, guess)),
      element("rect", { ...shape, ...shade, "fill-opacity": 0.06 + (DARKEST - 0.06) * share }),
      text(x + cellWidth / 2, y + (count ? 16 : 23), formatCount(count), { anchor: "middle", bold: count > 0 }),
      count > 0 && text(x + cellWidth / 2, y + 31, percent, { anchor: "middle" }),
    ];
    return href && count ? element("a", { href: href(labels[row]!, labels[column]!) }, parts) : element("g", {}, parts);
  }

  const smallPrint = ["Percentages are of each gold class.", ...cut];
  const width = Math.max(left + shown.length * cellWidth, ...smallPrint.map(textWidth)) + 2;
  const description = shown.flatMap((truth) => shown.map((guess) => `${spoken(truth, guess)}.`)).join(" ");
  const height = bottom + 10 + smallPrint.length * NOTE_HEIGHT;
  return figure(
    { title: "Confusion matrix", description, width, height, linked: href !== undefined },
    text(left + (shown.length * cellWidth) / 2, 10, "Predicted", { anchor: "middle", bold: true }),
    text(9, (TOP + bottom) / 2, "Gold", { anchor: "middle", bold: true, upright: true }),
    labels.map((label, at) => [
      text(left + (at + 0.5) * cellWidth, TOP - 12, label, { anchor: "middle", maxWidth: cellWidth - 4 }),
      text(left - 8, TOP + (at + 0.5) * CELL_HEIGHT, label, { anchor: "end", maxWidth: labelWidth }),
      shown.map((_, column) => cell(at, column)),
    ]),
    notes(bottom + 8, smallPrint),
  );
}
