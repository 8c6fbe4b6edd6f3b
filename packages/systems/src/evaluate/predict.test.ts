import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { withoutLabels } from "@stancebench/core/item";
import { BadModel } from "@stancebench/core/model-spec";
import { silentProgress } from "@stancebench/core/progress";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { loadTokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import { readSafetensors, writeSafetensors } from "@stancebench/nn/weights/safetensors";
import { findTask } from "@stancebench/tasks/catalogue";
import { readHubSettings } from "@stancebench/tasks/hub/settings";
import { loadItems } from "@stancebench/tasks/items";
import { MOCK_COMMIT, startMockHub } from "@stancebench/testing/mock-hub";
import { scratchFolder } from "@stancebench/testing/scratch";
import { zipSync } from "fflate";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { predictWithModel } from "./predict";
import { templateFiller } from "./templates";

const root = scratchFolder();
const task = findTask("sample-mandates");
const items = (await loadItems(task, "test")).map(withoutLabels);
const recorded = (...path) => join(import.meta.dirname, "recorded", ...path);
const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const fresh = () => mkdtempSync(join(root, "x-"));
const filesOf = (folder, prefix = "") =>
  Object.fromEntries(readdirSync(folder).map((name) => [prefix + name, readFileSync(join(folder, name))]));
const inPython = (family) =>
  json(recorded(family, "python-labels.json")).map((row) => ({
    ...row,
    confidence: expect.closeTo(row.confidence, 4),
  }));

beforeAll(() => loadRuntime());

async function predict(source, { spec = {}, hub = undefined, ...request } = {}) {
  const context = { progress: silentProgress, signal: new AbortController().signal, hub };
  const whole = { source, spec: { subtask: "stance", ...spec }, task, items, scratch: fresh(), ...request };
  return (await predictWithModel(whole, context)).answers.stance;
}

function altered(change, family = "bert") {
  const folder = fresh();
  cpSync(recorded(family), folder, { recursive: true });
  change((name) => join(folder, name));
  return { folder };
}

const merge = (path, changes) => writeFileSync(path, JSON.stringify({ ...json(path), ...changes }));
const withConfig = (changes) => altered((at) => merge(at("config.json"), changes));
const withWeights = (change) =>
  altered((at) => {
    const weights = readSafetensors(at("model.safetensors"));
    change(weights);
    writeSafetensors(at("model.safetensors"), weights);
  });

function archiveOf(bytes) {
  const archive = join(fresh(), "upload");
  writeFileSync(archive, bytes);
  return { archive };
}

const tarOf = (folder, flags = "-cz") => execFileSync("tar", [flags, "-C", folder, "."]);

async function refusal(source, options?) {
  const error = await predict(source, options).catch((error) => error);
  expect(error).toBeInstanceOf(BadModel);
  expect(error.message).not.toContain(root);
  return error.message;
}

describe.each(["bert", "roberta", "distilbert"])("a %s fine-tuned with transformers", (family) => {
  it("gives the labels and confidences that it gives in Python", async () => {
    const answers = await predict({ folder: recorded(family) });
    expect(answers).toEqual(inPython(family));
    expect(new Set(answers.map(({ label }) => label)).size).toBe(3);
  });

  it("cuts long pairs where Python does", () => {
    const tokenizer = loadTokenizer(recorded(family));
    for (const { texts, ids } of json(recorded(family, "python-cuts.json"))) {
      const encoded = texts.map((text) => tokenizer.encode(text));
      expect(tokenizer.fit(encoded, 32, "right").ids, String(encoded.map(({ length }) => length))).toEqual(ids);
    }
  });

  it("does the same with a bare vocabulary", async () => {
    const source = altered((at) => {
      const { vocab, merges } = json(at("tokenizer.json")).model;
      rmSync(at("tokenizer.json"));
      const lines = (rows) => `${rows.join("\n")}\n`;
      if (!merges) return writeFileSync(at("vocab.txt"), lines(Object.keys(vocab).sort((a, b) => vocab[a] - vocab[b])));
      writeFileSync(at("vocab.json"), JSON.stringify(vocab));
      writeFileSync(at("merges.txt"), lines(["#version: 0.2", ...merges.map((pair) => pair.join(" "))]));
    }, family);
    expect(await predict(source)).toEqual(inPython(family));
  });
});

describe("a spec", () => {
  it("maps labels by number or by name, and never guesses at LABEL_0", async () => {
    const source = withConfig({ id2label: { 0: "LABEL_0", 1: "LABEL_1", 2: "favor" } });
    expect(await refusal(source)).toMatch(/answers "LABEL_0" and "LABEL_1".*label map/);
    const labelMap = { 0: "against", LABEL_1: "NEITHER" };
    expect(await predict(source, { spec: { labelMap } })).toEqual(inPython("bert"));
  });

  it("fills the pair as it says", async () => {
    const swapped = items.map(({ id, text, fields }) => ({ id, text: fields.claim, fields: { body: text } }));
    const spec = { text: "{body}", pair: "{text}" };
    expect(await predict({ folder: recorded("bert") }, { spec, items: swapped })).toEqual(inPython("bert"));
  });

  it("reads a thread's posts, and leaves braces in a post alone", () => {
    const posts = [
      { id: "1", text: "root {text}", fields: { thread: "1" } },
      { id: "2", text: "reply", fields: { thread: "1", parent: "1" } },
      { id: "3", text: "again", fields: { thread: "1", parent: "2" } },
    ];
    const filled = posts.map((post) => templateFiller(posts)("{source}|{parent}", post));
    expect(filled).toEqual(["root {text}|", "root {text}|root {text}", "root {text}|reply"]);
  });

  it.each([
    [{ subtask: undefined }, "Say which subtask"],
    [{ pair: "{target}" }, "have no {target}. Use {text}, {claim}"],
    [{ pair: "claim" }, "Write {claim}, with braces"],
    [{ labelMap: { 0: "maybe" } }, 'gives "maybe"'],
    [{ labelMap: { 7: "NONE" } }, 'names "7"'],
    [{ maxLength: 64 }, "at most 32 tokens"],
  ])("%j is refused", async (spec, words) => {
    expect(await refusal({ folder: recorded("bert") }, { spec })).toContain(words);
  });
});

describe("a bad model", () => {
  const overwrite = (name, text) => altered((at) => writeFileSync(at(name), text));
  it.each([
    ["truncated weights", () => altered((at) => truncateSync(at("model.safetensors"), 30_000)), "cut short"],
    ["a false header", () => overwrite("model.safetensors", "\x7f".repeat(99)), "safetensors header"],
    ["too many parameters", () => withConfig({ vocab_size: 1e9 }), "and the limit is 400,000,000"],
    ["endless layers", () => withConfig({ num_hidden_layers: 1e12 }), "layers, and the limit"],
    ["an unknown architecture", () => withConfig({ model_type: "llama" }), 'model_type is "llama"'],
    ["no classifier", () => withConfig({ architectures: ["BertForMaskedLM"] }), "not a sequence classifier"],
    ["one output", () => withConfig({ id2label: { 0: "score" } }), "two or more labels"],
    ["fewer labels than outputs", () => withConfig({ id2label: { 0: "NONE", 1: "FAVOR" } }), "has shape [3,16]"],
    ["a config for other weights", () => withConfig({ intermediate_size: 64 }), "but the model needs [64,16]"],
    ["no head", () => withWeights((weights) => weights.delete("classifier.bias")), "lacks classifier.bias"],
    [
      "diverged weights",
      () => withWeights((weights) => weights.get("classifier.bias").data.fill(NaN)),
      "classifier.bias are not numbers",
    ],
    [
      "weights that overflow",
      () => withWeights((weights) => weights.get("bert.embeddings.LayerNorm.weight").data.fill(1e38)),
      "outputs are not numbers",
    ],
    ["no weights", () => altered((at) => rmSync(at("model.safetensors"))), "The model has no model.safetensors"],
    ["no tokenizer", () => altered((at) => rmSync(at("tokenizer.json"))), "no tokenizer.json"],
    ["a broken tokenizer", () => altered((at) => merge(at("tokenizer.json"), { model: 7 })), "tokenizer does not work"],
    ["another's tokenizer", () => withConfig({ vocab_size: 50 }), "400 tokens and the model 50"],
    ["a config that is not JSON", () => overwrite("config.json", "{"), "config.json is not JSON"],
    ["a config of null", () => overwrite("config.json", "null"), "model_type is missing"],
  ])("with %s is refused with its cause", async (_, make, words) => {
    expect(await refusal(make())).toContain(words);
  });
});

describe("an archive", () => {
  const model = (prefix = "") => filesOf(recorded("bert"), prefix);
  const other = (prefix) => filesOf(recorded("roberta"), prefix);
  it.each([
    ["a flat zip", () => zipSync(model())],
    ["a Mac's zip", () => zipSync({ ...model("my model/"), "__MACOSX/my model/._config.json": Buffer.from("x") })],
    ["a zip with Windows paths", () => zipSync(model("out\\"))],
    ["a trainer's folder", () => zipSync({ ...other("out/checkpoint-9/"), ...model("out/") })],
    ["a folder for each subtask", () => zipSync({ ...other("models/premise/"), ...model("models/stance/") })],
    ["a tar", () => tarOf(recorded("bert"), "-c")],
    ["a tar.gz", () => tarOf(recorded("bert"))],
  ])("is read as %s", async (_, pack) => {
    expect(await predict(archiveOf(pack()))).toEqual(inPython("bert"));
  });

  it("has only the model's files unpacked", async () => {
    const scratch = fresh();
    await predict(archiveOf(zipSync({ ...model(), "modeling.py": Buffer.from("print()") })), { scratch });
    const unpacked = ["config.json", "model.safetensors", "tokenizer.json", "tokenizer_config.json"];
    expect(readdirSync(scratch, { recursive: true }).sort()).toEqual([
      "model",
      ...unpacked.map((name) => `model/${name}`),
    ]);
  });

  const flipped = (bytes) => bytes.with(20_000, bytes[20_000] ^ 1);
  const linked = () =>
    altered((at) => {
      rmSync(at("tokenizer.json"));
      symlinkSync(recorded("bert", "tokenizer.json"), at("tokenizer.json"));
    }).folder;
  it.each([
    ["is cut short", () => zipSync(model()).subarray(0, 9000), "damaged or cut short"],
    ["is a tar.gz cut short", () => tarOf(recorded("bert")).subarray(0, 9000), "damaged or cut short"],
    ["has a flipped bit", () => flipped(zipSync(model(), { level: 0 })), "checksum of model.safetensors"],
    ["is bare weights", () => model()["model.safetensors"], "not a zip, tar or tar.gz"],
    ["is empty", () => "", "not a zip, tar or tar.gz"],
    ["has no model", () => zipSync({ "notes.txt": Buffer.from("x") }), "holds no config.json"],
    ["has two", () => zipSync({ ...model("a/"), ...model("b/") }), "several models (a and b)"],
    ["holds links", () => tarOf(linked()), "tokenizer.json is only a link"],
    ["unpacks past the limit", () => zipSync({ ...model(), "vocab.txt": new Uint8Array(2 ** 21) }), "limit of 1 MiB"],
  ])("is refused if it %s", async (_, pack, words) => {
    expect(await refusal(archiveOf(pack()), { limits: { bytes: 2 ** 20, parameters: 1e6 } })).toContain(words);
  });
});

describe("a hub model", () => {
  const source = { repo: "team/model", commit: MOCK_COMMIT };
  async function served(folder) {
    const mock = await startMockHub(filesOf(folder));
    const home = fresh();
    return { ...mock, home, hub: readHubSettings({ HF_HOME: home, HF_ENDPOINT: mock.url }) };
  }

  it("comes from the configured hub alone, at its commit, whatever its files name", async () => {
    const bystander = await startMockHub({});
    const elsewhere = `${bystander.url}/team/model`;
    const { folder } = withConfig({ _name_or_path: elsewhere, auto_map: { AutoModel: `${elsewhere}--modeling.Own` } });
    writeFileSync(join(folder, "modeling.py"), "print()");
    const { hub, url, cdnUrl, requests, home } = await served(folder);
    const fetching = vi.spyOn(globalThis, "fetch");
    expect(await predict(source, { hub })).toEqual(inPython("bert"));
    expect(await refusal({ ...source, repo: elsewhere }, { hub })).toContain("is not a hub id");
    expect(new Set(fetching.mock.calls.map(([address]) => address.origin))).toEqual(new Set([url, cdnUrl]));
    expect(requests.filter(({ revision, file }) => revision !== MOCK_COMMIT || file.endsWith(".py"))).toEqual([]);
    expect(bystander.requests).toEqual([]);
    expect(readdirSync(home)).toEqual([]);
  });

  it("is refused before its weights are downloaded", async () => {
    const { hub, downloads } = await served(recorded("bert"));
    expect(await refusal(source, { hub, limits: { bytes: 30_000, parameters: 1e6 } })).toContain(
      "larger than the limit",
    );
    expect(await refusal(source, { hub, limits: { bytes: 1e6, parameters: 100 } })).toContain("parameters");
    expect(downloads.map(({ file }) => file)).not.toContain("model.safetensors");
  });

  it("is not blamed for a hub that is down", async () => {
    const { hub, stop } = await served(recorded("bert"));
    stop();
    const error = await predict(source, { hub }).catch((error) => error);
    expect(error.message).toContain("Could not reach");
    expect(error).not.toBeInstanceOf(BadModel);
  });
});
