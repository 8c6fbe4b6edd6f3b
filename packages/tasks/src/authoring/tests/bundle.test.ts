import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure } from "@stancebench/core/errors";
import { buildGold } from "@stancebench/core/gold";
import { Random } from "@stancebench/core/random";
import { signatureOf } from "@stancebench/core/score";
import { unpack } from "@stancebench/formats/unpack";
import { scratchFolder } from "@stancebench/testing/scratch";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { findTask } from "../../catalogue";
import { loadGold } from "../../gold";
import { readBundle, taskFiles, withoutGold, writeBundle, zipFolder } from "../bundle";
import { checkTask } from "../checks/check";
import { loadTaskData, writeNewFolder } from "../folder";
import { FAKE_NEWS_MATRIX } from "../metrics";
import { outlineOf } from "../outline";
import { starterKit } from "../starter-kit";
import { TABLE_LIMITS } from "../task-data";
import { create, csv, fileOf, made, POSTS, textOf } from "./fixtures";

const scratch = scratchFolder();
const metrics = [{ kind: "matrix", matrix: { for: { for: 2, none: 0.5 }, against: { against: 1 } }, perGroup: true }];
const data = await made([csv(POSTS.filter((_, at) => at % 5 === 0))], {
  parts: { from: "share", private: 0.5 },
  subtasks: [{ column: "stance", metrics }],
});
const read = (bundle) => readBundle(bundle, TABLE_LIMITS);

describe("a task folder", () => {
  it("loads as it was made, is its owner's alone, and replaces nothing", async () => {
    const folder = join(scratch, "roads");
    await writeNewFolder(folder, taskFiles(data));
    expect(await loadTaskData(findTask(folder))).toEqual(data);
    expect(statSync(folder).mode & 0o077).toBe(0);
    await expect(writeNewFolder(folder, [])).rejects.toThrow(/there already/);
    expect(readdirSync(scratch)).toEqual(["roads"]);
  });

  it("of format 1 still opens, with the same gold", async () => {
    const definition = findTask(fileURLToPath(new URL("../recorded/task-format-1", import.meta.url)));
    const loaded = await loadTaskData(definition);
    expect(outlineOf(loaded).splits).toMatchObject([
      { items: 16 },
      { items: 7 },
      { items: 10, private: 5, newIds: true, labels: { stance: [4, 3, 3], premise: [6, 4] } },
    ]);
    expect((await loadGold(definition, "test")).digest).toMatch(/^624653b53adc/);
  });
});

describe("a bundle", () => {
  it("without gold holds no label, part or first id of test, which then cannot be scored", async () => {
    const bundle = writeBundle(withoutGold(data));
    const table = (await unpack([bundle], TABLE_LIMITS)).find(({ name }) => name.endsWith("test.csv"));
    expect(textOf(table)).toMatch(
      /^id,claim,length,text,stance\n(test-\w+,[a-z ]+,0-9 words,Post \d+ about the scheme,\n)+$/,
    );
    const copy = await read(bundle);
    expect(copy.splits.dev).toEqual(data.splits.dev);
    expect(await checkTask(copy)).toContainEqual(expect.objectContaining({ code: "no-gold" }));
    await writeNewFolder(join(scratch, "copy"), taskFiles(copy));
    await expect(loadGold(findTask(join(scratch, "copy")), "test")).rejects.toThrow(/no gold for test/);
  });

  it("carries a task of conversations with its signature", async () => {
    const rumours = await loadTaskData(findTask("sample-rumours"));
    const signature = ({ task, splits }) => signatureOf(task, buildGold(task, "test", splits.test));
    const copy = await read(writeBundle(rumours));
    expect([copy, signature(copy)]).toEqual([rumours, signature(rumours)]);
  });

  it("names only files inside itself, and keeps to the limits", async () => {
    const [yaml, ...tables] = taskFiles(data);
    const edited = (from, to) => zipFolder("a", [fileOf("task.yaml", textOf(yaml).replace(from, to)), ...tables]);
    await writeNewFolder(join(scratch, "beside"), tables);
    expect(existsSync(join(scratch, "beside/gold/dev.csv"))).toBe(true);
    await expect(read(edited("gold/dev.csv", join(scratch, "beside/gold/dev.csv")))).rejects.toThrow(/lacks/);
    await expect(read(edited("  fields:", "  columns: { claim: stance }\n  fields:"))).rejects.toThrow(
      /gold would be released/,
    );
    await expect(read(csv(POSTS))).rejects.toThrow(/holds 0 task.yaml files/);
    const bomb = { name: "bomb.zip", bytes: zipSync({ "task.yaml": new Uint8Array(3 * 2 ** 20) }) };
    await expect(readBundle(bomb, { ...TABLE_LIMITS, unpackedBytes: 2 ** 20 })).rejects.toThrow(/1 MiB once unpacked/);
  });

  it("gives back any task that can be made", async () => {
    const odd = [
      "=1+1",
      "NA",
      "None",
      "'quoted'",
      '"',
      "a,b;c\td",
      "\r\n",
      "\0",
      "# ",
      "\uFFFD",
      "\ud800",
      "é😀",
      "-1",
      "007",
      "{",
      " ",
    ];
    const text = fc
      .array(fc.oneof(fc.constantFrom(...odd), fc.string()), { maxLength: 3 })
      .map((parts) => parts.join(""));
    const labels = fc.uniqueArray(
      fc.constantFrom(
        "0",
        "1.0",
        "true",
        "None",
        "-",
        "labels",
        "a: b",
        "是",
        "constructor",
        ...Object.keys(FAKE_NEWS_MATRIX),
      ),
      { minLength: 2, maxLength: 4 },
    );
    let count = 0;
    const property = fc.asyncProperty(
      fc.array(fc.record({ text, claim: text }), { minLength: 12, maxLength: 20 }),
      labels,
      text,
      async (rows, labels, description) => {
        const lines = rows.map((row, at) => JSON.stringify({ id: at, ...row, stance: labels[at % labels.length] }));
        const matrix = { [labels[0]]: { [labels[1]]: 1 } };
        const { data } = await create([fileOf("rows.jsonl", lines.join("\n"))], {
          description,
          subtasks: [{ column: "stance", metrics: [{ kind: "matrix", matrix }] }],
        });
        if (!data) return;
        count++;
        expect(await read(writeBundle(data))).toEqual(data);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
    expect(count).toBeGreaterThan(40);
  });

  it("that is damaged at random either works or is refused with a message", async () => {
    const random = new Random(1);
    const files = taskFiles(data);
    const pieces = [
      "",
      "\n",
      '"',
      ",",
      ": ",
      "- ",
      "[]",
      "{}",
      "null",
      "-1",
      "1e9",
      "true",
      "*a",
      "&a ",
      "../",
      "\0",
      "constructor",
      "__proto__",
      "thread",
      "stance",
      "test",
      "private",
    ];
    function damage(text) {
      const words = text.split(/(?<=[\s,])/);
      const at = random.below(words.length);
      const piece = random.pick([random.pick(pieces), random.pick(words).trim()]);
      return (
        random.below(4) ? words.with(at, words[at].replace(/[^\s,:]*/, piece)) : words.toSpliced(at, random.below(12))
      ).join("");
    }
    const outcomes = new Set();
    for (let round = 0; round < 250; round++) {
      const victim = files[random.below(2) * random.below(files.length)];
      const bundle = zipFolder(
        "a",
        files.map((file) => (file === victim ? fileOf(file.name, damage(textOf(file))) : file)),
      );
      if (round % 10 === 0) bundle.bytes[random.below(bundle.bytes.length)] ^= 0xff;
      try {
        const copy = await read(bundle);
        await checkTask(copy);
        starterKit({ ...copy, hidden: ["test"], baselines: [] });
        outcomes.add("works");
      } catch (error) {
        if (!(error instanceof Failure)) throw new Error(`Round ${round}`, { cause: error });
        outcomes.add("refused");
      }
    }
    expect(outcomes).toEqual(new Set(["works", "refused"]));
  });
});
