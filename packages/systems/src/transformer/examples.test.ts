import type { Tokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import { expect, it } from "vitest";
import { plainReading, toExamples } from "./examples";

const digits = { encode: (text: string) => [...text].map(Number) } as Tokenizer;
const reader = { tokenizer: digits, reading: plainReading(16) };

it("gives a reply the openings of its source and its parent as its claim", () => {
  const posts = [
    { id: "a", text: "111111", fields: { thread: "a" } },
    { id: "b", text: "22", fields: { thread: "a", parent: "a" } },
    { id: "c", text: "3", fields: { thread: "a", parent: "b" } },
  ] as Parameters<typeof toExamples>[0];
  expect(toExamples(posts, reader).map(({ claim }) => claim.join(""))).toEqual(["", "1111", "111122"]);
});

it("shortens links and mentions when it reads tidily", () => {
  const tokenizer = { encode: (text: string) => [...Buffer.from(text)] } as Tokenizer;
  const item = { id: "", text: ".@a @b_2 Q&amp;A by @c, me@x.org https://t.co/x1", fields: {} };
  const [example] = toExamples([item], { tokenizer, reading: { ...plainReading(64), tidy: true } });
  expect(Buffer.from(example!.text).toString()).toBe("Q&A by @user, me@x.org http");
});
