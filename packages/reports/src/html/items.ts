import { itemsInCell } from "@stancebench/core/analysis/items";
import type { JudgedItem } from "@stancebench/core/analysis/models";
import { postInThread } from "@stancebench/core/analysis/thread";
import type { SubtaskGold } from "@stancebench/core/gold";
import type { LabelledItem } from "@stancebench/core/item";
import { effectiveLabels } from "@stancebench/core/metrics/counts";
import type { SubtaskPredictions } from "@stancebench/core/predictions";
import type { SubtaskDetails } from "@stancebench/core/report";
import type { Subtask } from "@stancebench/core/task";
import { counted } from "@stancebench/core/wording";
import { type Child, element, type Markup } from "../markup";
import { shownClasses } from "../plots/shown-classes";

/** Keeps the file small enough to send by mail, however large the test set. */
const MAX_LISTED = 300;

function facts(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

function postText(text: string): Markup {
  return text ? element("p", { dir: "auto" }, text) : element("p", { class: "quiet" }, "(no text)");
}

/** The panels that a subtask's confusion matrix opens: the items of each cell, and the threads that they are in. */
export class ItemPanels {
  readonly #released: Map<string, LabelledItem>;
  readonly #anchors: Map<string, number>;
  readonly #linkedThreads = new Set<string>();

  constructor(
    readonly subtask: Subtask,
    readonly gold: SubtaskGold,
    readonly predictions: SubtaskPredictions,
    readonly items: readonly LabelledItem[],
  ) {
    this.#released = new Map(items.map((item) => [item.id, item]));
    this.#anchors = new Map(items.map((item, position) => [item.id, position]));
  }

  cellAnchor(gold: string, predicted: string): string {
    const { id, labels } = this.subtask;
    return `${id}.cell.${labels.indexOf(gold)}.${labels.indexOf(predicted)}`;
  }

  render(details: SubtaskDetails): Child {
    const { labels } = this.subtask;
    const { shown } = shownClasses(details);
    const cells = shown.map((truth) =>
      shown.map((guess) => details.confusion[truth]![guess]! > 0 && this.#cell(labels[truth]!, labels[guess]!)),
    );
    return [cells, this.#threads()];
  }

  #postAnchor(id: string): string {
    return `${this.subtask.id}.post.${this.#anchors.get(id)}`;
  }

  #panel(attributes: { id?: string; class: string }, heading: string, rows: Child, more?: Child): Markup {
    const back = element("a", { href: `#${this.subtask.id}.confusion`, class: "quiet" }, "Close");
    return element("section", attributes, element("h3", {}, heading, " ", back), element("ol", {}, rows), more);
  }

  #item({ id, confidence }: JudgedItem): Markup {
    const item = this.#released.get(id);
    const { thread, claim } = item?.fields ?? {};
    if (thread) this.#linkedThreads.add(thread);
    const about = facts(
      `id ${id}`,
      claim && `claim: ${claim}`,
      confidence !== undefined && `confidence ${confidence.toFixed(2)}`,
    );
    const link = thread && [" · ", element("a", { href: `#${this.#postAnchor(id)}` }, "show in its thread")];
    return element("li", {}, item && postText(item.text), element("small", {}, about, link));
  }

  #cell(gold: string, predicted: string): Markup {
    const found = itemsInCell(this.subtask, this.gold, this.predictions, { gold, predicted });
    return this.#panel(
      { id: this.cellAnchor(gold, predicted), class: "panel" },
      `Gold ${gold}, predicted ${predicted}: ${counted(found.length, "item")}`,
      found.slice(0, MAX_LISTED).map((item) => this.#item(item)),
      found.length > MAX_LISTED && element("p", { class: "quiet" }, `These are the first ${MAX_LISTED}.`),
    );
  }

  #threads(): Child {
    if (this.#linkedThreads.size === 0) return [];
    const { labels } = this.subtask;
    const predicted = effectiveLabels(this.subtask, this.predictions);
    const verdicts = new Map(
      this.gold.ids.map((id, at) => [
        id,
        `gold ${labels[this.gold.labels[at]!]} · predicted ${labels[predicted[at]!]}`,
      ]),
    );
    const threads = new Map([...this.#linkedThreads].map((thread) => [thread, [] as LabelledItem[]]));
    for (const item of this.items) threads.get(item.fields.thread ?? "")?.push(item);
    return [...threads].map(([thread, posts]) => {
      const rows = postInThread(posts, posts[0]!.id).map(({ id, text, depth }) => {
        const about = element("small", {}, facts(verdicts.get(id), `id ${id}`));
        return element("li", { id: this.#postAnchor(id), style: `--depth:${depth}` }, postText(text), about);
      });
      return this.#panel({ class: "panel thread" }, `Thread ${thread}`, rows);
    });
  }
}
