import { gunzipSync } from "node:zlib";
import { readSettings } from "@stancebench/settings/settings";
import { readFromMirror } from "@stancebench/tasks/fetching/mirror";
import { fetchHubFile, type HubContext } from "@stancebench/tasks/hub/files";
import { MARKERS, tokenise } from "../words/tokenise";
import type { UlmfitConfig } from "./config";
import { bytesOnDisk, type Corpus, corpusFile, type Lines, linesOfAll, openLocalCorpus } from "./corpus-files";

export const REPOSITORY = {
  repo: "Salesforce/wikitext",
  kind: "dataset",
  revision: "b08601e04326c79dfdd32d625aee71d232d685c3",
} as const;
const MIRRORED = ["wiki.valid.tokens.gz", "wiki.test.tokens.gz"];
const PUBLISHED = {
  training: ["train-00000-of-00002.parquet", "train-00001-of-00002.parquet"],
  validation: "validation-00000-of-00001.parquet",
  test: "test-00000-of-00001.parquet",
};
/** Of the small corpus's lines, from its end. */
const HELD_OUT_SHARE = 0.04;

async function publishedLines(files: readonly string[], context: HubContext): Promise<Lines> {
  const paths: string[] = [];
  for (const file of files) paths.push(await fetchHubFile(REPOSITORY, `wikitext-103-v1/${file}`, context));
  return linesOfAll(paths.map(corpusFile));
}

/** WikiText's validation and test articles: from the mirror if it has them, else the same text from the hub. */
async function smallCorpusLines(context: HubContext): Promise<string[]> {
  const { mirror } = readSettings();
  const mirrored = await Promise.all(
    MIRRORED.map((file) => (mirror ? readFromMirror(mirror, `wikitext/${file}`, context.progress) : undefined)),
  );
  if (mirrored.every((bytes) => bytes !== undefined)) {
    return mirrored.flatMap((bytes) => gunzipSync(bytes).toString("utf8").split("\n"));
  }
  const lines: string[] = [];
  for await (const line of (await publishedLines([PUBLISHED.validation, PUBLISHED.test], context))()) lines.push(line);
  return lines;
}

export async function openCorpus({ corpus, corpusShare }: UlmfitConfig, context: HubContext): Promise<Corpus> {
  if (corpus === "wikitext-103") {
    return {
      training: await publishedLines(PUBLISHED.training, context),
      heldOut: await publishedLines([PUBLISHED.validation], context),
    };
  }
  if (corpus !== "wikitext-small") return openLocalCorpus(corpus);
  const all = (await smallCorpusLines(context)).filter((line) => line.trim() !== "");
  const lines = all.slice(0, Math.ceil(all.length * corpusShare));
  const cut = Math.floor(lines.length * (1 - HELD_OUT_SHARE));
  return { training: () => lines.slice(0, cut), heldOut: () => lines.slice(cut) };
}

/** Before anything is read. A word takes five bytes as text and two in a zip. */
export function roughWordCount({ corpus, corpusShare }: UlmfitConfig): number {
  if (corpus === "wikitext-small") return 440_000 * corpusShare;
  return corpus === "wikitext-103" ? 100_000_000 : bytesOnDisk(corpus) / 3;
}

/** Undoes WikiText's own tokenisation, so that its words are split as a post's are. Headings and blanks give nothing. */
export function paragraphWords(line: string): string[] {
  if (/^\s*(=.*=\s*)?$/.test(line)) return [];
  const parts = line
    .replace(/ @([-.,])@ /g, "$1")
    .replace(/n 't\b/g, "n't")
    .split(MARKERS.unknown);
  const words = parts.flatMap((part) => [MARKERS.unknown, ...(part.trim() ? tokenise(part) : [])]);
  return words.with(0, MARKERS.paragraph);
}
