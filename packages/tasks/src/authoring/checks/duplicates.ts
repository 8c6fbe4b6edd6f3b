import { isLabelled, type LabelledItem } from "@stancebench/core/item";
import { hiddenSplitsOf, type Task } from "@stancebench/core/task";
import { counted, listed } from "@stancebench/core/wording";
import { type Finding, findingOf } from "../findings";
import { contentKey, groupedBy, type TaskData } from "../task-data";

/** Where the organiser can find an item. */
export type PlaceOf = (item: LabelledItem) => string;

type Groups = Map<string, LabelledItem[]>;

/** A split's labelled items, by the organiser's id and by what they say. */
interface Index {
  split: string;
  byId: Groups;
  byContent: Groups;
}

function ownId({ id, sourceId }: LabelledItem): string {
  return sourceId ?? id;
}

function withinSplit({ subtasks }: Task, { split, byId, byContent }: Index, placeOf: PlaceOf): Finding[] {
  const isTorn = (items: LabelledItem[]): boolean =>
    subtasks.some(({ id }) => new Set(items.flatMap(({ labels }) => labels[id] ?? [])).size > 1);
  const places = (items: LabelledItem[]): string => listed(items.slice(0, 3).map(placeOf));
  const withLabels = (items: LabelledItem[]): string =>
    listed(items.slice(0, 3).map((item) => `${placeOf(item)} is ${Object.values(item.labels).join("/")}`));
  const repeatedIds = [...byId.values()].filter((items) => items.length > 1);
  const isContradiction = (items: LabelledItem[]): boolean =>
    isTorn(items) && new Set(items.map(contentKey)).size === 1;
  const tornIds = repeatedIds.filter(isContradiction);
  const reusedIds = repeatedIds.filter((items) => !isContradiction(items));
  const copies = [...byContent.values()].filter((items) => items.length > 1 && new Set(items.map(ownId)).size > 1);
  const tornTexts = copies.filter(isTorn);
  // Train is never scored, and real training sets are full of both.
  const severity = split === "train" ? "warning" : "error";
  const sameTexts = copies.filter((items) => !isTorn(items));
  return [
    ...findingOf(
      tornIds,
      {
        severity,
        code: "conflicting-labels",
        message: `${counted(tornIds.length, "id has", "ids have")} different labels on different rows of ${split}. Keep one row for each, or choose no id column, and each row counts by itself.`,
      },
      withLabels,
    ),
    ...findingOf(
      reusedIds,
      {
        severity,
        code: "repeated-ids",
        choice: "idColumn",
        message: `${counted(reusedIds.length, "id stands", "ids stand")} on several rows of ${split}. Give each row an id of its own, or choose no id column, and ids are made for you.`,
      },
      places,
    ),
    ...findingOf(
      tornTexts,
      {
        severity: "warning",
        code: "conflicting-labels",
        message: `${counted(tornTexts.length, "text has", "texts have")} different labels on different rows of ${split}, so no system can get all of them right.`,
      },
      withLabels,
    ),
    ...findingOf(
      sameTexts,
      {
        severity: "warning",
        code: "repeated-rows",
        message: `${counted(sameTexts.length, "text stands", "texts stand")} on several rows of ${split} with the same label. Each row counts.`,
      },
      places,
    ),
  ];
}

function shared(first: Groups, second: Groups): [LabelledItem, LabelledItem][] {
  const pairs: [LabelledItem, LabelledItem][] = [];
  for (const [key, items] of second) {
    const other = first.get(key);
    if (other) pairs.push([other[0]!, items[0]!]);
  }
  return pairs;
}

function betweenSplits(task: Task, first: Index, second: Index, placeOf: PlaceOf): Finding[] {
  const both = `both ${first.split} and ${second.split}`;
  const hidden = [first.split, second.split].filter((split) => hiddenSplitsOf(task).includes(split));
  const effect =
    hidden.length === 1 ? `Teams can copy those ${hidden[0]} labels` : "Scores on those rows reward memory";
  const texts = shared(first.byContent, second.byContent);
  const ids = shared(first.byId, second.byId).filter(([a, b]) => a.id === b.id && contentKey(a) !== contentKey(b));
  const places = (pair: LabelledItem[]): string => listed(pair.map(placeOf));
  return [
    ...findingOf(
      texts,
      {
        severity: "warning",
        code: "overlap",
        message: `${counted(texts.length, "text is", "texts are")} in ${both}. ${effect}: remove them from one split.`,
      },
      places,
    ),
    ...findingOf(
      ids,
      {
        severity: "warning",
        code: "shared-ids",
        message: `${counted(ids.length, "id is", "ids are")} in ${both}, for different texts. A file that is sent for the wrong split may not be recognised as such.`,
      },
      places,
    ),
  ];
}

/** Repeated ids, conflicting labels, and overlap between splits. */
export function duplicateFindings({ task, splits }: TaskData, placeOf: PlaceOf): Finding[] {
  const indexes = task.splits.map((split): Index => {
    const items = splits[split]!.filter(isLabelled);
    const written = items.filter(({ text }) => text !== "");
    return { split, byId: groupedBy(items, ownId), byContent: groupedBy(written, contentKey) };
  });
  return indexes.flatMap((index, at) => [
    ...withinSplit(task, index, placeOf),
    ...indexes.slice(0, at).flatMap((earlier) => betweenSplits(task, earlier, index, placeOf)),
  ]);
}
