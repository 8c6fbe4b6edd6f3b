import { describe, expect, it } from "vitest";
import { targetsOf } from "./class-weights";
import { threadsOf } from "./conversation";
import { tokenise } from "./tokenise";

describe("tokenise", () => {
  it.each([
    ["@CNN It’s NOT true, don't RT! http://t.co/x", "it 's not true , do n't rt !"],
    ["Café &amp; “naïve” 3.5%…", 'cafe & " naive " 3.5 % ...'],
    ["/u/someone #Fake?", "# fake ?"],
    ["@a @b https://example.org", "."],
    ["<source>", "< source >"],
  ])("splits %s", (text, words) => expect(tokenise(text).join(" ")).toBe(words));

  it("can leave a word where a link was", () => {
    expect(tokenise("see www.example.org now", "mark")).toEqual(["see", "<link>", "now"]);
  });
});

describe("branches", () => {
  const post = (id, thread, parent) => ({ id, fields: { thread, ...(parent && { parent }) } });

  it("hold every post, also under a deleted parent or a missing source", () => {
    const posts = [
      post("c", "a", "b"),
      post("a", "a"),
      post("b", "a", "a"),
      post("orphan", "a", "deleted"),
      post("y", "x", "x"),
      post("z", "x", "y"),
    ];
    const named = threadsOf(posts).map(({ id, branches }) => [
      id,
      branches.map((at) => at.map((n) => posts[n].id).join()),
    ]);
    expect(Object.fromEntries(named)).toEqual({ a: ["a,b,c", "a,orphan"], x: ["y,z"] });
  });

  it("refuse a circle of replies, and a chain that is too long to attend over", () => {
    expect(() => threadsOf([post("a", "t", "b"), post("b", "t", "a")])).toThrow("one of its own replies");
    const chain = (length) => Array.from({ length }, (_, at) => post(`${at}`, "0", at > 0 && `${at - 1}`));
    expect(threadsOf(chain(500))[0].branches[0]).toHaveLength(500);
    expect(() => threadsOf(chain(501))).toThrow("Thread 0 has a chain of 501 replies");
  });
});

it.each([
  [0, [1, 1, 1, 1, 1, 0]],
  [0.5, [5 / 6, 5 / 6, 5 / 6, 5 / 6, 5 / 3, 0]],
  [1, [5 / 8, 5 / 8, 5 / 8, 5 / 8, 5 / 2, 0]],
])("weighs classes at balance %d, with a mean of 1 over the labelled items", (balance, weights) => {
  const items = ["a", "a", "a", "a", "b", undefined].map((stance) => ({ labels: { stance } }));
  const targets = targetsOf(items, { id: "stance", labels: ["a", "b", "unseen"] }, balance);
  expect(targets.map(({ weight }) => weight)).toEqual(weights.map((weight) => expect.closeTo(weight, 9)));
});
