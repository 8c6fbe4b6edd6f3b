import { describe, expect, it } from "vitest";
import { intervalPlot } from "../plots/intervals";
import { progressPlot } from "../plots/progress";
import { boardTable } from "../tables/board";
import { renderTable } from "../tables/render";

const metrics = ["macro_f1", "rmse"].map((kind) => ({ id: kind, title: kind.toUpperCase(), kind }));
const render = (rows, format) =>
  renderTable(boardTable({ title: "Board", signature: "task:a_b|gold:1", metrics, rows }), format);

describe("a board", () => {
  const rows = [
    { name: "Apart", reported: true, scores: { macro_f1: 0.9 } },
    {
      name: "A",
      rank: 1,
      rankRange: [1, 2],
      scores: { macro_f1: 2 / 3, rmse: 0.8 },
      intervals: { macro_f1: [0.6, 0.7] },
    },
    { name: "B", rank: 2, rankRange: [1, 2], scores: { macro_f1: 0.5, rmse: 0.7 } },
  ];

  it("sets each metric's best comparable score in bold", () => {
    const latex = render(rows, "latex");
    expect(latex.match(/\\textbf\{.*?\}/g)).toEqual(["\\textbf{0.6667}", "\\textbf{0.7000}"]);
    expect(latex).toContain("\\toprule");
    expect(latex).toContain("task:a\\_b");
    expect(render(rows, "markdown")).toContain("| 1 | 1–2 | A | **0.6667** [0.6000, 0.7000] | 0.8000 |");
  });

  it("gives CSV unrounded numbers", () => {
    expect(render(rows, "csv").split("\n")[2]).toBe(`1,1,2,A,scored,${2 / 3},0.6,0.7,0.8,,,task:a_b|gold:1`);
  });
});

describe("a team's name stays text", () => {
  const cellIn = (format, name) => render([{ name, rank: 1, scores: { macro_f1: 0.5 } }], format);

  it.each([
    ["csv", "=1+1", "1,'=1+1,"],
    ["csv", "\t@SUM(A1)", "1,'@SUM(A1),"],
    ["csv", 'a;-2,"b"\n', `1,"a;'-2,""b""",`],
    ["latex", "\\input{x} & 5%", "1 & \\textbackslash{}input\\{x\\} \\& 5\\% &"],
    ["latex", "^^5c $a_1$", "\\textasciicircum{}\\textasciicircum{}5c \\$a\\_1\\$"],
    ["latex", "Müller 北", "Müller \\anychar{5317}{北}"],
    ["markdown", "a|<b>[x](http://y)", "| a\\|\\<b\\>\\[x\\](http\\://y) |"],
  ])("in %s: %j", (format, name, written) => {
    expect(cellIn(format, name)).toContain(written);
  });

  it("in plots", () => {
    const name = '"><script>&\u0000';
    const [metric] = metrics;
    const point = { name, score: 0.5, best: 0.5, record: true, at: "2027-01-01T00:00:00Z" };
    for (const svg of [
      intervalPlot({ title: name, metric, rows: [point] }),
      progressPlot({ title: name, metric, points: [point] }),
    ]) {
      expect(svg).toContain("&#34;&#62;&#60;script&#62;&#38;\ufffd");
      expect(svg).not.toMatch(/<script|NaN/);
    }
  });
});
