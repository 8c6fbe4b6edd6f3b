import { describe, expect, it } from "vitest";
import { correctGold } from "../correct-gold";
import { csv, made, POSTS } from "./fixtures";

const { task, splits } = await made(undefined, { parts: { from: "share", private: 0.5 } });
const items = splits.test;
const item = items.find(({ labels }) => labels.stance === "against");
const other = items.find(({ labels }) => labels.stance === "none");
const mended = POSTS.map((post) => (post.id === item.sourceId ? { ...post, stance: "For" } : post));
const correct = (rows, own = items) => correctGold(task, own, csv(rows));

describe("a gold correction", () => {
  it.each([
    ["the whole first table", mended],
    ["that table without its ids", mended.map(({ id, ...post }) => post)],
    ["one row, by its first id, with a comment", [{ id: item.sourceId, stance: "for", comment: "Irony" }]],
    [
      "one row, by its released id, beside an empty label",
      [
        { ID: item.id, label: "for" },
        { ID: other.id, label: "" },
      ],
    ],
  ])("takes %s, and changes nothing but the label", async (_, rows) => {
    const result = await correct(rows);
    expect(result.changes).toEqual([
      { id: item.id, sourceId: item.sourceId, subtask: "stance", from: "against", to: "for" },
    ]);
    expect(result.items).toEqual(items.map((own) => (own === item ? { ...own, labels: { stance: "for" } } : own)));
    expect(result.warnings).toHaveLength(rows.length > 2 ? 1 : 0);
  });

  it("takes an item out of the scoring and back in", async () => {
    const dropped = await correct([{ id: item.id, stance: "(unscored)" }]);
    expect(dropped.items[items.indexOf(item)].labels).toEqual({});
    expect((await correct([{ id: item.id, stance: "against" }], dropped.items)).items).toEqual(items);
  });

  it.each([
    [[{ id: item.id, stance: "maybe" }], /line 2: "maybe" is not against, for or none/],
    [
      [
        { id: item.id, stance: "for" },
        { id: item.sourceId, stance: "none" },
      ],
      /line 3: an earlier row/,
    ],
    [[{ id: item.sourceId, text: "Another split's row of that number", stance: "for" }], /No row of/],
    [[{ id: "unknown", stance: "for" }], /holds this split's ids or texts/],
    [[{ id: item.id, opinion: "for" }], /no column "stance"/],
    [items.filter(({ part }) => part === "public").map(({ id }) => ({ id, stance: "(unscored)" })), /public part/],
  ])("refuses table %#", async (rows, message) => {
    await expect(correct(rows)).rejects.toThrow(message);
  });
});
