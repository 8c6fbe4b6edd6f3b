import { gzipSync } from "node:zlib";
import { Random } from "@stancebench/core/random";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { scoreAgainstGoldFile } from "../gold-file";
import { UPLOAD_LIMITS } from "../limits";
import { bytesOf, claims, joined, read, rumours, targets, tweetId, workbook, zip } from "./fixtures";

const ROUNDS = Number(process.env.STANCEBENCH_FUZZ_RUNS ?? 150);
const PIECES = [
  ..."\n\r\t\"',;:|\\[]{}<>/ \0\xff0",
  "",
  "NaN",
  "null",
  "-1",
  "1e99",
  "__proto__",
  "constructor",
  "id",
  "[]",
  "{}",
];

const body = ["FAVOR", "NONE", "NONE", "AGAINST", "AGAINST", "FAVOR"].map((label, at) => [
  tweetId(at),
  '"a, b"',
  label,
]);
const rows = [["id", "text", "stance"], ...body];
const records = body.map(([id, text, stance]) => ({ id, text, stance }));
const answer = {
  subtaskaenglish: Object.fromEntries(rumours().items.map(({ id }) => [id, "deny"])),
  subtaskbenglish: { [tweetId(50)]: ["true", 0.75], "7e51": ["false", 0.25] },
};

/** Changes whole tokens, which gets further into a parser than changing bytes does. */
function damage(bytes: Uint8Array, random: Random): Uint8Array {
  const tokens = Buffer.from(bytes)
    .toString("latin1")
    .match(/\w+|\W/g)!;
  for (let edits = 1 + random.below(3); edits > 0; edits--) {
    const piece = random.pick(random.below(3) ? PIECES : [...tokens, ""]);
    tokens.splice(random.below(tokens.length + 1), random.pick([0, 1, 1, 9]), piece);
  }
  return Buffer.from(tokens.join(""), "latin1");
}

/** Damage to the archive itself seldom passes its checksums. */
function damageInside(archive: Uint8Array, random: Random): Uint8Array {
  const parts = unzipSync(archive);
  const name = random.pick(Object.keys(parts));
  return zip({ ...parts, [name]: damage(parts[name]!, random) });
}

it.each([
  ["CSV", claims(), joined(rows, ","), damage],
  ["TSV", claims(), joined(rows), damage],
  ["JSON Lines", claims(), records.map((record) => JSON.stringify(record)).join("\n"), damage],
  ["JSON records", claims(), JSON.stringify({ data: records }), damage],
  ["pandas' split JSON", claims(), JSON.stringify({ columns: rows[0], index: [...body.keys()], data: body }), damage],
  ["answer.json", rumours(), JSON.stringify(answer), damage],
  [
    "gzip",
    claims(),
    joined(rows),
    (bytes, random) => (random.below(2) ? damage(gzipSync(bytes), random) : gzipSync(bytes)),
  ],
  ["zip", claims(), zip({ "a.tsv": joined(rows) }), damage],
  ["zip of lines", targets(), zip({ "dogs.txt": "2\n0\n1\n", "cats.txt": "1\n2\n" }), damageInside],
  ["workbook", claims(), workbook({ Run: rows }), damageInside],
])(
  "a damaged %s gives a label for every item or a refusal, as predictions and as gold",
  async (_, split, content, harm) => {
    const random = new Random(1);
    const outcomes = new Set();
    for (let round = 0; round < ROUNDS; round++) {
      const file = { name: "upload", bytes: harm(bytesOf(content), random) };
      const result = await read(split, file.bytes);
      outcomes.add("problems" in result ? "refused" : "read");
      for (const [id, { labels }] of Object.entries(result.predictions ?? {})) {
        const known = split.task.subtasks.find((subtask) => subtask.id === id).labels;
        expect([...labels].filter((label) => label in known)).toHaveLength(split.gold.subtasks[id].ids.length);
      }
      const own = await scoreAgainstGoldFile({ gold: file, files: [file], metric: "accuracy", limits: UPLOAD_LIMITS });
      expect(own.problems?.length || own.report.scores.label.accuracy).toBeGreaterThan(0);
    }
    expect(outcomes).toEqual(new Set(["read", "refused"]));
  },
);
