import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@stancebench/testing/scratch";
import { describe, expect, it } from "vitest";
import { findTask } from "../catalogue";
import { flatTable } from "../export/flat-table";
import { loadItems } from "../items";

const scratch = scratchFolder();

const YAML = `formatVersion: 1
id: parks
title: Parks
summary: Is it about a park?
splits: [dev]
predictionFormat: { kind: table }
slices: [city]
subtasks:
  - id: park
    title: Park
    labels: [0, 1]
    aliases: { yes: 1 }
    metrics: [{ id: f1, title: F1, kind: f1, labels: [1] }]
data:
  loader: table
  files: { dev: dev.csv }
`;
const HEADER = "id,city,text,park\n";

function taskOf(table, yaml = YAML) {
  const folder = mkdtempSync(join(scratch, "task-"));
  writeFileSync(join(folder, "task.yaml"), yaml);
  writeFileSync(join(folder, "dev.csv"), table);
  return findTask(folder);
}

describe("a task folder", () => {
  it("reads a table as a spreadsheet saves it, and releases only the columns that it names", async () => {
    const table =
      '\uFEFFPost ID;City;Text;Park;Reason\r\n9007199254740993;Oslo;"Swings; slides";1.0;obvious\r\n7;Rome;Pizza;;\r\n8;Rome;Pond; Yes ;\r\n';
    expect(await loadItems(taskOf(table, `${YAML}  columns: { id: Post ID }\n`), "dev")).toEqual([
      {
        id: "9007199254740993",
        text: "Swings; slides",
        fields: { city: "Oslo", length: "0-9 words" },
        labels: { park: "1" },
      },
      { id: "7", text: "Pizza", fields: { city: "Rome", length: "0-9 words" }, labels: {} },
      { id: "8", text: "Pond", fields: { city: "Rome", length: "0-9 words" }, labels: { park: "1" } },
    ]);
  });

  it.each([
    [`${HEADER}1,Oslo,a,0\n2,Oslo,b,2\n`, /line 3: "2" is not 0 or 1/],
    [`${HEADER}1.28E+18,Oslo,a,0\n`, /line 2: a spreadsheet has rounded the id/],
    [`${HEADER},Oslo,a,0\n`, /line 2: the id is empty/],
    ["id,text,park\n1,a,0\n", /no column "city"/],
    ["id,city,text,park,park\n1,Oslo,a,0,1\n", /several columns named "park"/],
    [Buffer.from(`${HEADER}1,Oslo,caf\xe9,0\n`, "latin1"), /line 2: the text is not UTF-8/],
    [HEADER, /cannot be read.*no rows/],
  ])("names the fault in table %#", async (table, message) => {
    await expect(loadItems(taskOf(table), "dev")).rejects.toThrow(message);
  });

  it("makes each conversation a tree", async () => {
    const load = (...rows) =>
      loadItems(taskOf(`id,thread,parent,city,text,park\n${rows.map((row) => `${row},Oslo,x,0\n`).join("")}`), "dev");
    const items = await load("c,a,b", "a,a,a", "b,a,gone");
    expect(items.map(({ fields }) => [fields.parent, fields.depth])).toEqual([
      ["b", "2"],
      [undefined, "0"],
      ["a", "1"],
    ]);
    await expect(load("a,a,", "b,z,")).rejects.toThrow(/line 3: its thread is not/);
    await expect(load("a,a,", "b,a,c", "c,a,b")).rejects.toThrow(/line 3: .*circle/);
  });

  it("reads no file outside itself", async () => {
    writeFileSync(join(scratch, "other.csv"), `${HEADER}1,Oslo,a,0\n`);
    const task = taskOf("", YAML.replace("dev.csv", "../other.csv"));
    await expect(loadItems(task, "dev")).rejects.toThrow(/outside the task's folder/);
  });

  it.each([
    ["labels: [1] }", "labels: [2] }", /"2" is not one of its labels/],
    ["kind: f1,", "kind: f1, perGroup: true,", /needs groupBy/],
    ["[dev]", "[dev, test]", /data.files lacks the split test/],
    ["[city]", "[park]", /gold would be released/],
    ["slices:", "slice:", /Unrecognized key: "slice"/],
    ["formatVersion: 1", "formatVersion: 2", /reads formatVersion: 1/],
    ["title: Parks", "title:", /title: it is missing or empty/],
    ["title: Parks", "title: 2024", /title: write 2024 in quotes/],
    ["title: Parks", "title: Parks: all", /line 3/],
    ["slices: [city]", "slices: &loop [*loop]", /too deeply nested/],
  ])("names the fault when task.yaml's %s becomes %s", (right, wrong, message) => {
    expect(() => taskOf("", YAML.replace(right, wrong))).toThrow(message);
  });
});

describe("a flat table", () => {
  const texts = ["=1+1", "@city thanks", "-5 degrees", "NA", "", 'two\nlines, "quoted"', "a;=b"];
  const fields = { city: "Oslo", length: "0-9 words" };
  const items = texts.map((text, at) => ({ id: `${at + 1}`, text, fields, labels: { park: "0" } }));
  const written = (options) => Buffer.from(flatTable(taskOf(""), items, options).bytes).toString();

  it("puts a space before what a spreadsheet would run or pandas would drop, and can leave the gold out", () => {
    const cells = ['" =1+1"', '" @city thanks"', '" -5 degrees"', '" NA"', '" "', '"two\nlines, ""quoted"""', '"a;=b"'];
    const rows = cells.map((cell, at) => `${at + 1},Oslo,0-9 words,${cell}\n`);
    expect(written({ labels: false })).toBe(`id,city,length,text\n${rows.join("")}`);
  });

  it.each(["csv", "jsonl"])("in %s loads back as the same items", async (format) => {
    expect(await loadItems(taskOf(written({ labels: true, format })), "dev")).toEqual(items);
  });
});
