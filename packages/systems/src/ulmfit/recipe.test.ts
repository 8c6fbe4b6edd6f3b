import { describe, expect, it } from "vitest";
import { Vocabulary } from "../words/vocabulary";
import { instancesOf } from "./instances";
import { slantedTriangle, unfrozenLayers } from "./rates";
import { withVocabulary } from "./transfer";

describe("an instance", () => {
  const vocabulary = new Vocabulary(["<unk>", "<source>", "<reply>", ..."abcdefgh"]);
  const spelt = (items, maxWords) =>
    instancesOf(items, vocabulary, maxWords).map(({ ids, postLength }) => {
      const words = ids.map((id) => vocabulary.words[id]);
      return words.toSpliced(-postLength, 0, "|").join(" ");
    });
  const thread = [
    { id: "1", text: "a b c d e", fields: { thread: "1" } },
    { id: "2", text: "f", fields: { thread: "1", parent: "1" } },
    { id: "3", text: "g new", fields: { thread: "1", parent: "2" } },
  ];

  it("is the branch from the source to the post", () => {
    expect(spelt(thread, 99)[2]).toBe("<source> a b c d e <reply> f | <reply> g <unk>");
  });

  it("keeps the end of a long branch, and what kind of post it is", () => {
    expect(spelt(thread, 4)).toEqual(["| <source> c d e", "d e | <reply> f", "f | <reply> g <unk>"]);
  });

  it("keeps the claim when the text is too long", () => {
    const tweet = { id: "1", text: "c d e f g h", fields: { claim: "a b" } };
    expect(spelt([tweet], 6)).toEqual(["<source> a b | <reply> g h"]);
  });
});

it("raises the rate for a tenth of the steps, from 1/32 of its peak, and then lowers it", () => {
  expect([0, 5, 10, 55, 100].map((step) => 32 * slantedTriangle(step, 100))).toEqual([1, 16.5, 32, 16.5, 1]);
});

it("thaws one more layer each epoch", () => {
  expect([0, 1, 2, 3, 9].map((epoch) => unfrozenLayers(epoch, 4))).toEqual([1, 2, 3, 4, 4]);
});

it("moves a word's row to the task's vocabulary, and starts a new word at the mean", () => {
  const table = { shape: [3, 2], data: Float32Array.of(0, 0, 3, 6, 9, 3) };
  const [from, to] = [new Vocabulary(["<unk>", "a", "b"]), new Vocabulary(["<unk>", "b", "new"])];
  const moved = withVocabulary(new Map([["onward.words", table]]), from, to);
  expect([...moved.get("onward.words").data]).toEqual([0, 0, 9, 3, 4, 3]);
});
