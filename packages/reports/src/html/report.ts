import { analyseSubtask } from "@stancebench/core/analysis/analyse";
import type { Gold } from "@stancebench/core/gold";
import type { LabelledItem } from "@stancebench/core/item";
import type { Predictions } from "@stancebench/core/predictions";
import type { ClassScores, Report } from "@stancebench/core/report";
import { unitName } from "@stancebench/core/statistics/units";
import { formatInterval } from "@stancebench/core/statistics/wording";
import type { Subtask, Task } from "@stancebench/core/task";
import { counted, formatCount, formatScore } from "@stancebench/core/wording";
import { type Child, element, Markup } from "../markup";
import { metricLabel } from "../plots/axis";
import { classCountsPlot } from "../plots/class-counts";
import { confusionPlot } from "../plots/confusion";
import { reliabilityPlot } from "../plots/reliability";
import { slicePlot } from "../plots/slices";
import { NARROW_WIDTH } from "../plots/svg";
import { ItemPanels } from "./items";
import { STYLE } from "./style";

export interface ScoredSystem {
  name: string;
  task: Task;
  gold: Gold;
  predictions: Predictions;
  report: Report;
  /** The split's texts. Without them, items are listed by id. */
  items: readonly LabelledItem[];
}

const HEAD = `<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>${STYLE}</style>`;

function notice(message: string): Markup {
  return element("p", { class: "notice" }, message);
}

/** A table scrolls sideways on a narrow screen, so a keyboard must be able to reach it. */
function figures(kind: "figures" | "figures wide" | "figures narrow", ...parts: Markup[]): Markup {
  return element(
    "div",
    { class: kind },
    parts.map((part) => element("div", { tabindex: 0 }, part)),
  );
}

function scoreCards({ id, metrics }: Subtask, { scores, intervals }: Report): Markup {
  const cards = metrics.map((metric) => {
    const interval = intervals?.[id]?.[metric.id];
    return element(
      "div",
      {},
      element("dt", {}, metricLabel(metric)),
      element("dd", {}, element("strong", {}, formatScore(scores[id]![metric.id]!))),
      interval && element("dd", { class: "quiet" }, `95% interval ${formatInterval(interval)}`),
    );
  });
  return element("dl", { class: "scores" }, cards);
}

function classTable(classes: readonly ClassScores[]): Markup {
  const header = ["Class", "Precision", "Recall", "F1", "Gold"].map((title) => element("th", { scope: "col" }, title));
  const rows = classes.map(({ label, precision, recall, f1, gold }) => {
    const cells = [...[precision, recall, f1].map(formatScore), formatCount(gold)].map((cell) =>
      element("td", {}, cell),
    );
    return element("tr", {}, element("th", { scope: "row" }, label), cells);
  });
  return element("table", {}, element("thead", {}, element("tr", {}, header)), element("tbody", {}, rows));
}

function subtaskSection({ task, gold, predictions, report, items }: ScoredSystem, subtask: Subtask): Child {
  const [truth, entered] = [gold.subtasks[subtask.id]!, predictions[subtask.id]!];
  const analysis = analyseSubtask(task, subtask, truth, entered);
  const panels = new ItemPanels(subtask, truth, entered, items);
  const metric = subtask.metrics[0]!;
  const overall = report.scores[subtask.id]![metric.id]!;
  const slices = (width?: number): Markup[] =>
    analysis.slicings.map((slicing) => new Markup(slicePlot(slicing, metric, overall, width)));
  const href = (gold: string, predicted: string): string => `#${panels.cellAnchor(gold, predicted)}`;
  return [
    element("h2", {}, subtask.title, " ", element("small", {}, counted(analysis.items, "item"))),
    scoreCards(subtask, report),
    analysis.notices.map(notice),
    element("h3", {}, "Classes"),
    figures("figures", classTable(analysis.classes), new Markup(classCountsPlot(analysis))),
    element(
      "h3",
      { id: `${subtask.id}.confusion` },
      "Confusions ",
      element("small", {}, "Choose a cell to see its items."),
    ),
    figures("figures", new Markup(confusionPlot(analysis, { href }))),
    panels.render(analysis),
    analysis.slicings.length > 0 && [
      element("h3", {}, "Slices"),
      figures("figures wide", ...slices()),
      figures("figures narrow", ...slices(NARROW_WIDTH)),
    ],
    analysis.reliability && [
      element("h3", {}, "Reliability"),
      figures("figures", new Markup(reliabilityPlot(analysis.reliability))),
    ],
  ];
}

/** One file that needs no server, network or script. It holds gold labels and texts. */
export function htmlReport(system: ScoredSystem): string {
  const { name, task, predictions, report } = system;
  const entered = task.subtasks.filter((subtask) => predictions[subtask.id]);
  const setting = `${task.title}, ${report.split}`;
  const body = [
    element("header", {}, element("h1", {}, name), element("p", {}, setting)),
    element(
      "main",
      {},
      report.warnings.map(({ message }) => notice(message)),
      entered.map((subtask) => subtaskSection(system, subtask)),
    ),
    element(
      "footer",
      {},
      element(
        "p",
        {},
        `Scored by Stancebench. Intervals are bootstrap percentiles, resampled by ${unitName(task.resampling)}.`,
      ),
      task.credit && element("p", {}, `Data: ${task.credit.citation} Licence: ${task.credit.licence}`),
      element("p", {}, element("code", {}, report.signature)),
    ),
  ];
  const head = element("head", {}, new Markup(HEAD), element("title", {}, `${name} on ${setting}`));
  return `<!doctype html>\n${element("html", { lang: "en" }, head, element("body", {}, body)).source}\n`;
}
