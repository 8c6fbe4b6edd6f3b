import { oneLine } from "../plain-text";
import type { Cell, Table } from "./table";

const REPLACEMENTS: Record<string, string> = {
  ...Object.fromEntries([..."#$%&_{}"].map((character) => [character, `\\${character}`])),
  // Braces keep these from being read as an argument of the line break before them.
  ...Object.fromEntries([..."[]*"].map((character) => [character, `{${character}}`])),
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "`": "\\textasciigrave{}",
  '"': "''",
  "–": "--",
  "−": "$-$",
};

/** What pdfLaTeX sets with no package: ASCII, and Latin letters but for a few, such as those with an ogonek. */
const SETTABLE = /(?![ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų])[ -~À-ž‘’“”—]/;

/** Other characters would stop pdfLaTeX, so there they print as their code. XeLaTeX and LuaLaTeX set them. */
const ANY_CHARACTER = String.raw`\providecommand{\anychar}[2]{\ifdefined\Umathchar#2\else{\scriptsize[U+#1]}\fi}`;

function characterSource(character: string): string {
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  return REPLACEMENTS[character] ?? (SETTABLE.test(character) ? character : `\\anychar{${code}}{${character}}`);
}

function escaped(text: string): string {
  // The pair of braces between hyphens stops them from joining into a dash.
  return oneLine(text)
    .normalize("NFC")
    .replace(/./gu, (character, at: number, whole: string) =>
      character === "-" && whole[at + 1] === "-" ? "-{}" : characterSource(character),
    );
}

function cellSource({ text, bold, aside }: Cell): string {
  const main = bold ? `\\textbf{${escaped(text)}}` : escaped(text);
  return aside ? `${main} {\\scriptsize ${escaped(aside)}}` : main;
}

/** A float that needs only `\usepackage{booktabs}`. */
export function writeLatex({ caption, columns, rows, notes, boldNote, signature }: Table): string {
  // Beside intervals, scores line up on the left, whether or not a row has one.
  const alignment = columns.map(({ numeric }, at) => (numeric && !rows.some((row) => row[at]!.aside) ? "r" : "l"));
  const breakable = signature
    .split(/(?<=[|,])/)
    .map(escaped)
    .join("\\allowbreak{}");
  const body = [
    "\\centering\\small",
    `\\caption{${escaped(caption)}}`,
    `\\begin{tabular}{@{}${alignment.join("")}@{}}`,
    "\\toprule",
    `${columns.map((column) => escaped(column.title)).join(" & ")} \\\\`,
    "\\midrule",
    ...rows.map((row) => `${row.map(cellSource).join(" & ")} \\\\`),
    "\\bottomrule",
    "\\end{tabular}",
    `\\par\\smallskip\\raggedright\\footnotesize ${escaped([...notes, boldNote].join(" "))}`,
    `\\par Signature: ${breakable}`,
  ];
  const macros = body.some((line) => line.includes("\\anychar")) ? [ANY_CHARACTER] : [];
  return ["% Needs \\usepackage{booktabs}.", "\\begin{table*}", ...macros, ...body, "\\end{table*}\n"].join("\n");
}
