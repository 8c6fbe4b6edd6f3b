import { describe, expect, it } from "vitest";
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
