import { Random } from "@stancebench/core/random";
import { findTask } from "@stancebench/tasks/catalogue";
import { loadItems } from "@stancebench/tasks/items";

const WORDS_IN_A_TEXT = 30;

/** An organiser's TSV of any size. A row has a real tweet's claim and stance, and words of tweets with that stance. */
export async function labelledTable(rows: number): Promise<string> {
  const tweets = await loadItems(findTask("smm4h2022"), "train");
  const words: Record<string, string[]> = {};
  for (const { text, labels } of tweets) {
    words[labels.stance!] ??= [];
    words[labels.stance!]!.push(...(text.match(/[\p{L}#]+/gu) ?? []));
  }
  const random = new Random(rows);
  const lines = Array.from({ length: rows }, (_, row) => {
    const { fields, labels } = random.pick(tweets);
    const text = Array.from({ length: WORDS_IN_A_TEXT }, () => random.pick(words[labels.stance!]!)).join(" ");
    return `${row}\t${fields.claim}\t${text}\t${labels.stance}\n`;
  });
  return `id\tclaim\ttext\tstance\n${lines.join("")}`;
}
