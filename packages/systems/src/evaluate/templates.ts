import type { Item } from "@stancebench/core/item";
import { PLACEHOLDER } from "@stancebench/core/model-spec";

/**
 * Gives a function that fills a template from an item. In a conversation, `{source}` and `{parent}` are the texts of
 * the thread's first post and of the post that is answered. What an item lacks is empty.
 */
export function templateFiller(items: readonly Item[]): (template: string, item: Item) => string {
  const texts = new Map(items.map(({ id, text }) => [id, text]));
  function fieldOf({ text, fields }: Item, name: string): string | undefined {
    if (name === "text") return text;
    if (fields.thread === undefined || (name !== "source" && name !== "parent")) return fields[name];
    return texts.get(name === "source" ? fields.thread : (fields.parent ?? ""));
  }
  return (template, item) => template.replace(PLACEHOLDER, (_, name) => fieldOf(item, name) ?? "");
}
