import { gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { accepted, claims, joined, labelsRead, rumours, targets, tweetId, workbook, zip } from "./fixtures";

const split = claims();
const stance = ["FAVOR", "NONE", "NONE", "AGAINST", "AGAINST", "FAVOR"];
const premise = ["1", "1", "0", "0", "0", "1"];
const body = stance.map((label, at) => [tweetId(at), label]);
const rows = [["id", "Stance"], ...body];
const clean = joined(rows);
const withText = (texts, separator = "\t") =>
  joined([["id", "text", "Stance"], ...body.map(([id, label], at) => [id, texts[at] ?? "plain", label])], separator);
const byRow = (column) => Object.fromEntries(body.map((row, at) => [at, row[column]]));
const records = body.map(([id, Stance]) => ({ id, Stance }));
const bareIds = (json) => json.replace(/"(\d{19})"/g, "$1");

function withChartSheet(bytes) {
  const parts = unzipSync(bytes);
  const name = "xl/_rels/workbook.xml.rels";
  return zip({
    ...parts,
    [name]: strFromU8(parts[name]).replace(/worksheet(?=" Target="worksheets\/sheet1)/, "chartsheet"),
  });
}

describe("an ordinary file reads the same as a clean one", () => {
  it.each(
    Object.entries({
      clean,
      commas: joined(rows, ","),
      "commas and spaces": joined(rows, ", "),
      "semicolons under Excel's sep line": `sep=;\n${joined(rows, ";")}`,
      CRLF: joined(rows, "\t", "\r\n"),
      "Python's csv module on Windows": joined(rows, ",", "\r\r\n"),
      "old Mac line ends": joined(rows, ",", "\r"),
      "no final line end": clean.trimEnd(),
      BOM: `\uFEFF${clean}`,
      "UTF-16 LE": Buffer.from(`\uFEFF${clean}`, "utf16le"),
      "UTF-16 BE": Buffer.from(`\uFEFF${clean}`, "utf16le").swap16(),
      "a legacy encoding in the text": Buffer.from(withText(["café", "naïve \xe9"]), "latin1"),
      "other column order and case": joined([["STANCE", " Tweet ID "], ...body.map((row) => row.toReversed())]),
      "a pandas index": joined(
        rows.map((row, at) => [at ? at - 1 : "", ...row]),
        ",",
      ),
      "ids as an unnamed pandas index": joined([["", "Stance"], ...body], ","),
      "R's write.table": joined(
        rows.map((row, at) => (at ? [at, ...row] : row).map((cell) => `"${cell}"`)),
        " ",
      ),
      "R's write.table of sorted rows, with quotes in the texts": `"id" "text" "Stance"\n${body
        .map(([id, label], at) => `"${17 - at}" "${id}" "say \\"hi\\"" "${label}"\n`)
        .join("")}`,
      "spaces and no quotes": joined(rows, " "),
      "two files joined by Windows' copy": `\uFEFF${joined(rows.slice(0, 3))}\uFEFF${joined([rows[0], ...rows.slice(3)])}\x1a`,
      "empty rows": `\n${joined([rows[0], ["", ""], ...body.slice(0, 3), [" "], ...body.slice(3)])}\n\n`,
      "a title above the header": `Stance, by team "A\n\n${joined(rows, ",")}`,
      "a trailing separator": joined([rows[0], ...body.map((row) => [...row, ""])], ","),
      "no header": joined(body),
      "quoted texts": withText(['"a, b"', '"say ""hi"""', '"two\nlines"'], ","),
      "stray quotes": withText(['"open', 'say "hi" now', '"Hi" he said']),
      "two stray quotes that are valid CSV": withText(['"open', "plain", 'shut"']),
      "labels in another case, padded, or by alias": clean.replace("FAVOR", " favor\u00a0").replace("NONE", "Neither"),
      "ids kept as text for Excel": joined([rows[0], ...body.map(([id, label]) => [`="${id}"`, label])], ","),
      "a prediction column": clean.replace("Stance", "prediction"),
      "a predicted_stance column": clean.replace("Stance", "predicted_stance"),
      "an empty premise column": joined(rows.map((row, at) => [...row, at ? "" : "Premise"])),
      "a premise column of R's NA": joined(rows.map((row, at) => [...row, at ? "NA" : "Premise"])),
      "unscored rows that repeat or are damaged":
        clean +
        joined([
          [tweetId(6), "?"],
          [tweetId(6), "NONE"],
          ["1,30757E+18", "NONE"],
        ]),
      "JSON Lines with bare ids and NaN": bareIds(
        records.map((row) => JSON.stringify(row).replace("}", ',"text":NaN}')).join("\n"),
      ),
      "JSON records": bareIds(JSON.stringify(records, null, 2)),
      "JSON records in a wrapper": JSON.stringify({ team: "A", predictions: records }),
      "a JSON map": JSON.stringify(Object.fromEntries(body)),
      "JSON lists": bareIds(JSON.stringify({ id: body.map(([id]) => id), Stance: stance })),
      "to_json()": bareIds(JSON.stringify({ id: byRow(0), Stance: byRow(1) })),
      "to_json() indexed by id": JSON.stringify({ Stance: Object.fromEntries(body) }),
      "to_json(orient=index)": JSON.stringify(Object.fromEntries(records.entries())),
      "to_json(orient=split)": bareIds(JSON.stringify({ columns: rows[0], index: [0, 1, 2, 3, 4, 5], data: body })),
      "to_json(orient=split) indexed by id": bareIds(
        JSON.stringify({ columns: ["Stance"], index: body.map(([id]) => id), data: stance.map((label) => [label]) }),
      ),
      "to_json(orient=table)": JSON.stringify({ schema: { fields: [{ name: "id" }] }, data: records }),
      "a Markdown fence": `\`\`\`tsv\n${clean}\`\`\`\n`,
      "JSON Lines under a comment": `// run 2\n${records.map((row) => JSON.stringify(row)).join("\n")}`,
      gzip: gzipSync(clean),
      xlsx: workbook({ Notes: [["Our second run"]], Run: [["Results"], [], ...rows] }),
      "xlsx that is coloured to its edges": workbook(
        { Run: rows },
        '<row r="9"><c r="XFD9" s="1"/></row><row r="1048576" s="1"><c r="A1048576" s="1"></c></row>',
      ),
      "xlsx with a chart on a sheet of its own": withChartSheet(workbook({ Run: rows, Chart: [] })),
      "a zip from a Mac": zip({
        "run/any name.txt": clean,
        "__MACOSX/run/._any name.txt": "\0\x05",
        "run/.DS_Store": "\0",
        "run/README.md": "id, label\nsee, above",
      }),
      "a zip with a name above its root": zip({ "../out/run.tsv": clean }),
      "a zip with notes and settings": zip({
        "run.tsv": clean,
        "notes.txt": "One, two\nthree, four, five",
        "config.json": '{"rate": 0.1}',
      }),
      "a zipped workbook": zip({ "run.xlsx": workbook({ Run: rows }) }),
    }),
  )("%s", async (_, content) => {
    expect(await labelsRead(split, content)).toEqual({ stance });
    expect((await accepted(split, content)).warnings).toEqual([]);
  });

  const premiseFile = joined([["id", "label"], ...premise.map((label, at) => [tweetId(at), `${label}.0`])]);

  it("enters both subtasks from two columns or two files", async () => {
    const both = joined(rows.map((row, at) => [...row, at ? premise[at - 1] : "Premise"]));
    expect(await labelsRead(split, both)).toEqual({ stance, premise });
    expect(await labelsRead(split, both, { options: { subtask: "premise" } })).toEqual({ premise });
    expect(await labelsRead(split, zip({ "a.tsv": clean, "b.tsv": premiseFile }))).toEqual({ stance, premise });
  });

  it("applies a label map only to the subtask that has its labels", async () => {
    const numbers = stance.map((label) => ["AGAINST", "FAVOR", "NONE"].indexOf(label));
    const both = joined([
      ["id", "Stance", "Premise"],
      ...numbers.map((label, at) => [tweetId(at), label, premise[at]]),
    ]);
    const labelMap = { 0: "against", 1: "FAVOR", 2: "NEITHER" };
    expect(await labelsRead(split, both, { options: { labelMap } })).toEqual({ stance, premise });
  });

  it("warns of repeated rows and of ids that were never released", async () => {
    const { warnings } = await accepted(split, clean + joined([body[1], ["42", "NONE"]]));
    expect(warnings).toMatchObject([
      { code: "repeated-rows", line: 8 },
      { code: "extra-ids", line: 9 },
    ]);
  });
});

describe("RumourEval's forms", () => {
  const [source, reply] = [tweetId(50), tweetId(51)];
  const answers = { stance: ["support", "comment", "query", "comment"], veracity: ["true", "false"] };
  const posts = { [source]: "Support", [reply]: "comment", "7e51": "query", dq9zx: "comment" };

  it.each(
    Object.entries({
      "answer.json": JSON.stringify({
        subtaskadanish: { 9: "x" },
        subtaskaenglish: posts,
        subtaskbenglish: { [source]: [true, 0.75], "7e51": ["false", "0.25"] },
      }),
      "one row a post": `id;stance;veracity;confidence\n${source};support;TRUE;0,75\n${reply};comment;;\n7e51;query;FALSE;0,25\ndq9zx;comment;;\n`,
      "one row a prediction": `id,stance,veracity,confidence\n${joined(
        Object.entries(posts).map((row) => [...row, "", ""]),
        ",",
      )}${source},,true,75%\n7e51,,false,.25\n`,
    }),
  )("%s", async (_, content) => {
    expect(await labelsRead(rumours(), content)).toEqual(answers);
    const { predictions, warnings } = await accepted(rumours(), content);
    expect([...predictions.veracity.confidences]).toEqual([0.75, 0.25]);
    expect(warnings).toEqual([]);
  });

  it("takes an empty subtask as not entered, even under a repeated key", async () => {
    const file = `{"subtaskaenglish": ${JSON.stringify(posts)}, "subtaskbenglish": {}, "subtaskbdanish": {}, "subtaskbdanish": {}}`;
    expect(await labelsRead(rumours(), file)).toEqual({ stance: answers.stance });
  });
});

describe("TweetEval's forms", () => {
  it.each(
    Object.entries({
      "files of lines": zip({ "stance/dogs.txt": "2\n0\n1\n", "stance/cats.txt": "1\r\n2", "README.txt": "Our run" }),
      "a folder for each, from NumPy and pandas": zip({
        "dogs/out.txt": "2.0e+00\n0.0e+00\n1.0e+00\n\n",
        "cats/out.txt": "pred\nagainst\nFAVOR\n",
      }),
      "a table": joined([
        ["id", "label"],
        ["test-dogs-1", 2],
        ["test-dogs-2", 0],
        ["test-dogs-3", 1],
        ["test-cats-1", 1],
        ["test-cats-2", 2],
      ]),
    }),
  )("%s", async (_, content) => {
    expect(await labelsRead(targets(), content)).toEqual({ stance: ["against", "favor", "favor", "none", "against"] });
  });
});
