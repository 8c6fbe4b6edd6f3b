import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { MAX_COLUMNS, MAX_ROW_CHARACTERS } from "../limits";
import { readLocalFiles } from "../local-files";
import { readTable } from "../table/read";
import { bytesOf, claims, refused, workbook, zip } from "./fixtures";

const limits = { uploadBytes: 4_000_000, unpackedBytes: 100_000, entries: 10, nesting: 2, rows: 100, cells: 500 };
const zeros = new Uint8Array(60_000);

it.each([
  ["bytes", new Uint8Array(4_000_001), "4 MiB"],
  ["unpacked bytes in a zip", zip({ a: zeros, b: zeros }), "once unpacked"],
  ["unpacked bytes across archives", zip({ a: gzipSync(zeros), b: gzipSync(zeros) }), "once unpacked"],
  ["entries", zip(Object.fromEntries(Array.from({ length: 11 }, (_, at) => [at, ""]))), "10 files"],
  ["nesting", zip({ a: zip({ b: gzipSync("id") }) }), "2 archives"],
  ["rows", `id,label\n${"1,a\n".repeat(101)}`, "100 rows"],
  ["empty rows", `id,label\n${"\n".repeat(1000)}`, "100 rows"],
  ["uneven rows", `id,label\n${"1,a,b,c\n".repeat(101)}`, "100 rows"],
  ["cells", `id,label,a,b,c,d\n${"1,a,,,,\n".repeat(90)}`, "500 cells"],
  ["columns", `id,label${",x".repeat(MAX_COLUMNS)}\n`, "5,000 columns"],
  ["a row's length", `id,label\n1,${"a".repeat(3 * MAX_ROW_CHARACTERS)}`, "characters in a row"],
  ["JSON records", JSON.stringify(Array(101).fill({ id: 1 })), "100 rows"],
  ["JSON lines", '{"id": 1}\n'.repeat(101), "100 rows"],
  ["JSON values, before it is parsed", `[[?],${`[${"1,".repeat(50)}1],`.repeat(10)}[]]`, "500 values"],
  ["JSON records behind a comment", `// "\n[${"{},".repeat(101)}]`, "100 rows"],
  ["JSON depth", "[".repeat(100_000), "32 levels"],
  ["a sheet's extent", workbook({ Run: [["id"]] }, '<row r="99"><c r="XFD99"><v>1</v></c></row>'), "columns"],
])("refuses a file past the limit on %s", async (_, content, limit) => {
  expect(await refused(claims(), content, { limits })).toMatchObject([
    { code: "too-large", message: expect.stringContaining(limit) },
  ]);
});

it("refuses a zip that understates its size", async () => {
  const lying = Buffer.from(zip({ a: new Uint8Array(1_000_000) }));
  lying.writeUInt32LE(10, lying.indexOf("PK\x01\x02") + 24);
  expect(await refused(claims(), lying, { limits })).toMatchObject([{ code: "unreadable" }]);
});

it.each(["1e10", "Infinity", "&#57;999999999"])("does not fill a sheet up to a row numbered %s", async (row) => {
  const far = workbook({ Run: [["id"]] }, `<row r="${row}"><c r="A${row}"><v>1</v></c></row>`);
  expect(await refused(claims(), far, { limits })).toMatchObject([{ code: "unreadable" }]);
});

it("stops reading a stream that has no end", async () => {
  await expect(readLocalFiles("/dev/zero", limits)).rejects.toThrow("more than 4 MiB");
});

it("reads JSON that is just within the limits, whatever its texts hold", async () => {
  const bytes = bytesOf(JSON.stringify(Array(100).fill({ id: 1, text: '",,,[[{\\', a: 1, b: 2 }).with(0, { id: 1 })));
  const table = await readTable({ name: "a", bytes }, { limits, isKnownColumn: () => true });
  expect(table.columns[0].values).toHaveLength(100);
});
