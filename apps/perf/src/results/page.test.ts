import { readFileSync } from "node:fs";
import { describeWithData } from "@stancebench/testing/prerequisites";
import { expect, it } from "vitest";
import { RESULTS_PAGE, resultTables, withTables } from "./page";

it("replaces a marked table, and refuses a page that lacks its mark", () => {
  expect(withTables("<!-- a -->\nold\n<!-- end -->\ntext", { a: "$& new" })).toBe(
    "<!-- a -->\n\n$& new\n\n<!-- end -->\ntext",
  );
  expect(() => withTables("text", { a: "new" })).toThrow('no place marked "a"');
});

describeWithData("the results page", () => {
  it("holds what `pnpm results` makes of the committed predictions", async () => {
    const page = readFileSync(RESULTS_PAGE, "utf8");
    // The formatter pads a table's cells.
    const unpadded = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");
    expect(unpadded(page)).toBe(unpadded(withTables(page, await resultTables())));
  });
});
