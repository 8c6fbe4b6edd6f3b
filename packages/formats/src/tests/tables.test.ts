import { expect, it } from "vitest";
import { UPLOAD_LIMITS } from "../limits";
import { readTable } from "../table/read";
import { bytesOf, workbook } from "./fixtures";

const options = { limits: UPLOAD_LIMITS, isKnownColumn: (name) => ["id", "text"].includes(name) };

it.each([
  ["R's TSV", '"id"\t"text"\n"7"\t1\t"say \\"hi\\""\n"3"\t2\t"C:\\a"\n', ['say "hi"', "C:\\a"]],
  ["R's TSV with a row inside a text", '"id"\t"text"\n1\t"a\n2\tb"\n', ["a\n2\tb"]],
  ["a TSV with no quoting", 'id\ttext\n1\t"say \\"hi\\""\n', ['"say \\"hi\\""']],
  ["CSV with a backslash before a quote", 'id,text\n1,"a\\"\n2,"b\\"""\n', ["a\\", 'b\\"']],
  ["joined files", "id,text\n1,a\nid,text\n2,text\n", ["a", "text"]],
  [
    "a workbook",
    workbook({
      A: [
        ["id", "text"],
        [1, 'so r="0.5", r = 1'],
      ],
    }),
    ['so r="0.5", r = 1'],
  ],
])("reads the texts of %s exactly", async (_, content, texts) => {
  const { columns } = await readTable({ name: "table", bytes: bytesOf(content) }, options);
  expect(columns.find(({ name }) => name === "text").values).toEqual(texts);
});
