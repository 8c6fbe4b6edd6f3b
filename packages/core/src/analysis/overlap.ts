import type { LabelledItem } from "../item";
import type { Overlap } from "./models";

/** "Wow" and "[deleted]" recur by chance, not because an item leaked. */
const FEWEST_WORDS = 4;

/** What stays the same when a post is retweeted or copied: its words, without links, mentions or letter case. */
export function wordingOf(text: string): string | undefined {
  const bare = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^rt\b|https?:\/\/\S+|@\w+/g, " ");
  // Scripts that are written without spaces count a word for each character.
  const words = bare.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.length < FEWEST_WORDS ? undefined : words.join(" ");
}

/** A text may rightly have another stance towards another claim. */
function conflict(item: LabelledItem, twin: LabelledItem): boolean {
  const differs = ([subtask, label]: [string, string | undefined]): boolean =>
    label !== undefined && (twin.labels[subtask] ?? label) !== label;
  return item.fields.claim === twin.fields.claim && Object.entries(item.labels).some(differs);
}

/** The scored items of a held-out split whose wording also occurs in training. Conflicts are listed first. */
export function findOverlap(train: readonly LabelledItem[], heldOut: readonly LabelledItem[], limit = 100): Overlap {
  // One training item is enough for each claim and labelling of a wording.
  const byWording = new Map<string, Map<string, LabelledItem>>();
  for (const item of train) {
    const wording = wordingOf(item.text);
    if (!wording) continue;
    const twins = byWording.get(wording) ?? new Map<string, LabelledItem>();
    byWording.set(wording, twins.set(JSON.stringify([item.fields.claim, item.labels]), item));
  }
  const scored = heldOut.filter((item) => Object.values(item.labels).some((label) => label !== undefined));
  const repeats = scored.flatMap((item) => {
    const twins = [...(byWording.get(wordingOf(item.text) ?? "")?.values() ?? [])];
    const opposed = twins.find((twin) => conflict(item, twin));
    const twin = opposed ?? twins[0];
    return twin ? [{ id: item.id, trainId: twin.id, text: item.text, conflicting: opposed !== undefined }] : [];
  });
  return {
    items: scored.length,
    repeated: repeats.length,
    conflicting: repeats.filter((repeat) => repeat.conflicting).length,
    examples: repeats.sort((a, b) => +b.conflicting - +a.conflicting).slice(0, limit),
  };
}
