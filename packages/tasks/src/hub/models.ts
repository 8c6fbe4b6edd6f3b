import { createHash } from "node:crypto";
import { createReadStream, existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { type HubContext, type HubRepo, Repository } from "./files";
import { parseHubName } from "./pin";
import { readHubSettings } from "./settings";

/** The first that a model has is the one that is read. */
export const WEIGHT_FILES: readonly string[] = ["model.safetensors", "pytorch_model.bin"];
const VOCABULARIES = ["tokenizer.json", "vocab.txt", "vocab.json"];

/** All that is ever read of a model. */
export const MODEL_FILES: readonly string[] = [
  ...["config.json", ...VOCABULARIES, "merges.txt", "tokenizer_config.json", "added_tokens.json"],
  ...WEIGHT_FILES,
];

/** A model whose configuration and tokenizer are at hand, so that it can be checked before the large download. */
export interface ModelFiles {
  folder: string;
  /** The hub's commit, or a digest of a local folder's files. */
  revision: string;
  /** The parsed `config.json`. */
  config: unknown;
  /** Brings the weights into `folder`, with any further files that are named. */
  fetchWeights(...further: string[]): Promise<void>;
}

export function readConfig(folder: string): unknown {
  const path = join(folder, "config.json");
  if (!existsSync(path)) throw new Failure(`${folder} has no config.json. Name a folder that holds a saved model.`);
  try {
    return JSON.parse(readFileSync(path, "utf8").trimStart());
  } catch {
    throw new Failure(`${path} is not JSON. Delete it and fetch or save the model again.`);
  }
}

async function digestOf(folder: string): Promise<string> {
  const hash = createHash("sha256");
  for (const path of MODEL_FILES.map((file) => join(folder, file)).filter((path) => existsSync(path))) {
    for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 22 })) hash.update(chunk);
  }
  return hash.digest("hex").slice(0, 40);
}

/** Fetches a hub model's small files. */
export async function openHubModel(repo: HubRepo, context: HubContext): Promise<Omit<ModelFiles, "config">> {
  const repository = new Repository(repo, context);
  const folder = dirname(await repository.require("config.json"));
  const vocabulary = basename(await repository.require(...VOCABULARIES));
  if (vocabulary === "vocab.json") await repository.require("merges.txt");
  if (vocabulary !== "tokenizer.json") await repository.find("added_tokens.json");
  await repository.find("tokenizer_config.json");
  const fetchWeights = async (...further: string[]): Promise<void> => {
    for (const choices of [WEIGHT_FILES, ...further.map((file) => [file])]) await repository.require(...choices);
  };
  return { folder, revision: basename(folder), fetchWeights };
}

/** `name` is a folder, a hub id, or a hub id with a revision: `owner/model@refs/pr/1`. */
export async function locateModel(name: string, context: HubContext): Promise<ModelFiles> {
  if (statSync(name, { throwIfNoEntry: false })?.isDirectory()) {
    const folder = resolve(name);
    return { folder, config: readConfig(folder), revision: await digestOf(folder), fetchWeights: async () => {} };
  }
  const model = await openHubModel(parseHubName(name, (context.hub ?? readHubSettings()).endpoint), context);
  return { ...model, config: readConfig(model.folder) };
}

/** The same, with its weights. */
export async function fetchModel(name: string, context: HubContext): Promise<ModelFiles> {
  const model = await locateModel(name, context);
  await model.fetchWeights();
  return model;
}
