import { expect, it } from "vitest";
import { readItems } from "./table-items";

const file = (text: string, encoding: BufferEncoding = "utf8") => ({
  name: "t.csv",
  bytes: Buffer.from(text, encoding),
});
const claims = (text: string, choices = {}) => readItems(file(text), ["claim"], choices);
const posts = async (text: string) => (await readItems(file(text), ["thread", "parent"], {})).items;

it("finds columns by their usual names, and keeps rows with the same id apart", async () => {
  expect(await claims("Export\n\nTweet ID;Tweet;Target\n7;Yes, do;masks\n7; No ;schools\n")).toEqual({
    ids: ["7", "7"],
    items: [
      { id: "1", text: "Yes, do", fields: { claim: "masks" } },
      { id: "2", text: "No", fields: { claim: "schools" } },
    ],
  });
});

it("takes a chosen column and one claim for all, and numbers rows that have no id", async () => {
  expect(await claims("Message,text\nYes,other\n", { textColumn: "message", claim: "masks" })).toEqual({
    ids: ["1"],
    items: [{ id: "1", text: "Yes", fields: { claim: "masks" } }],
  });
});

it("reads a lone column of texts that hold commas", async () => {
  const { items } = await claims('text\n"Yes, do"\nNo\n', { claim: "masks" });
  expect(items.map(({ text }) => text)).toEqual(["Yes, do", "No"]);
});

it("names what a table lacks", async () => {
  await expect(claims("id,message\n1,Yes\n")).rejects.toThrow("--text-column");
  await expect(claims("id,text,claim\n1,,masks\n")).rejects.toThrow("has no text");
  await expect(claims("id,text\n1,Yes\n")).rejects.toThrow("--claim");
  await expect(claims("text,claim\nYes,masks\nNo,\n")).rejects.toThrow('Line 3 of "t.csv" has no claim');
  await expect(readItems(file("id,text\n1,café\n", "latin1"), [], {})).rejects.toThrow("not UTF-8");
});

it("finds each post's thread from its parents, in any order", async () => {
  expect((await posts("id,parent,text\n3,2.0,c\n1,,a\n2,1.0,b\n")).map(({ fields }) => fields)).toEqual([
    { thread: "1", parent: "2" },
    { thread: "1" },
    { thread: "1", parent: "1" },
  ]);
});

it.each(["NA", "NaN", "None", "null", "-"])("takes a parent of %s for none", async (absent) => {
  expect((await posts(`id,parent,text\n1,${absent},a\n`))[0]!.fields).toEqual({ thread: "1" });
});

it("hangs a reply to a deleted post from its source, where the table names one", async () => {
  expect((await posts("id,thread,parent,text\n1,1,,a\n3,1,2,c\n"))[1]!.fields).toEqual({ thread: "1", parent: "1" });
  await expect(posts("id,parent,text\n1,,a\n3,2,c\n")).rejects.toThrow('replies to "2", which is not in the table');
});

it("refuses threads that are not trees", async () => {
  await expect(posts("id,parent,text\n1,2,a\n2,1,b\n")).rejects.toThrow("one of its own replies");
  await expect(posts("id,parent,text\n1,,a\n1,,b\n")).rejects.toThrow("occurs again");
  await expect(posts("id,text\n1,a\n")).rejects.toThrow("no parent column");
});
