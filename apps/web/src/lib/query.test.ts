import { expect, it } from "vitest";
import { returnPath } from "./query";

it("returns after a form to a path on this site, and nowhere else", () => {
  expect(returnPath("/tasks/claims/submit?phase=test", "/")).toBe("/tasks/claims/submit?phase=test");
  const elsewhere = ["https://example.org", "//example.org", "/\\example.org", "/.//example.org", "/a/..//example.org"];
  expect(elsewhere.map((wanted) => returnPath(wanted, "/"))).toEqual(elsewhere.map(() => "/"));
});
