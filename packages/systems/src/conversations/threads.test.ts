import { describe, expect, it } from "vitest";
import { threadsOf } from "./threads";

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
