import { Failure } from "@stancebench/core/errors";
import type { Progress } from "@stancebench/core/progress";
import type { Task } from "@stancebench/core/task";
import { counted, formatCount } from "@stancebench/core/wording";
import { digestOf } from "../cache";
import type { PublishedData, Source } from "../definition";
import type { Files, Splits } from "../loaders/loader";
import { loadRumourEval } from "../loaders/rumoureval";
import { loadSmm4h } from "../loaders/smm4h";
import { loadTweetEval } from "../loaders/tweeteval";
import { howToFetchByHand } from "./advice";
import { DownloadFailure, download } from "./download";
import { filesOf, readFromMirror } from "./mirror";
import { unpackTarBz2 } from "./tar-bz2";

export const LOADERS = { rumoureval: loadRumourEval, smm4h: loadSmm4h, tweeteval: loadTweetEval };

/** GitHub limits bursts, and a host that has refused one file should not be asked for the rest. */
const FILES_AT_ONCE = 5;

/** Gathers one task's files, each from the mirror if it is there and else from its publisher. */
class Gatherer {
  readonly origins = new Set<string>();
  mirrorFault?: string;
  #mirror?: string;

  constructor(
    readonly taskId: string,
    mirror: string | undefined,
    readonly progress: Progress,
  ) {
    this.#mirror = mirror;
  }

  async #mirrored(file: string): Promise<Uint8Array | undefined> {
    const mirror = this.#mirror;
    if (!mirror) return undefined;
    try {
      const bytes = await readFromMirror(mirror, `${this.taskId}/${file}`, this.progress);
      if (bytes) this.origins.add(`the mirror ${mirror}`);
      else this.mirrorFault ??= `The mirror ${mirror} has no ${this.taskId}/${file}.`;
      return bytes;
    } catch (error) {
      if (!(error instanceof DownloadFailure)) throw error;
      this.mirrorFault = error.message;
      this.#mirror = undefined;
      return undefined;
    }
  }

  #published(url: string, file: string): Promise<Uint8Array> {
    const { host } = new URL(url);
    if (!this.origins.has(host)) this.progress.note(`Fetching ${this.taskId} from ${host}. This happens once.`);
    this.origins.add(host);
    return download(url, file, this.progress);
  }

  async gather(source: Source): Promise<Files> {
    const { url, archive } = source;
    const names = filesOf(source);
    const fetchOne = async (name: string): Promise<Uint8Array | null> =>
      (await this.#mirrored(name)) ?? (archive ? null : this.#published(url + name, name));
    const found: (Uint8Array | null)[] = [];
    for (let at = 0; at < names.length; at += FILES_AT_ONCE)
      found.push(...(await Promise.all(names.slice(at, at + FILES_AT_ONCE).map(fetchOne))));
    if (!archive || found.every(Boolean)) return new Map(names.map((name, at) => [name, found[at]!]));
    const packed = (await this.#mirrored(archive)) ?? (await this.#published(url, archive));
    return unpackTarBz2(packed, names, this.progress);
  }
}

function verify(splits: Splits, expected: PublishedData["expected"]): void {
  for (const [split, { items, digest }] of Object.entries(expected)) {
    const loaded = splits[split] ?? [];
    if (loaded.length !== items) {
      throw new Error(`${split} has ${counted(loaded.length, "item")} instead of ${formatCount(items)}`);
    }
    if (digestOf(loaded) !== digest) throw new Error(`an id, a text or a label differs in ${split}`);
  }
}

/** Every split of a published data set, verified. */
export async function fetchSplits(
  { id }: Task,
  { loader, sources, expected }: PublishedData,
  mirror: string | undefined,
  progress: Progress,
): Promise<Splits> {
  const gatherer = new Gatherer(id, mirror, progress);
  try {
    const files: Files = new Map();
    for (const source of sources) for (const [name, bytes] of await gatherer.gather(source)) files.set(name, bytes);
    const splits = LOADERS[loader](files);
    verify(splits, expected);
    return splits;
  } catch (error) {
    const { message } = error as Error;
    if (error instanceof DownloadFailure) {
      const causes = [gatherer.mirrorFault, message].filter(Boolean);
      throw new Failure(
        [`The data of ${id} is not on this machine.`, ...causes, howToFetchByHand(id, sources)].join("\n"),
      );
    }
    if ("syscall" in (error as Error)) throw error;
    const fix = mirror ? "Replace the mirror's files, or unset STANCEBENCH_MIRROR." : "Try again later.";
    const origins = [...gatherer.origins].join(" and ");
    throw new Failure(
      `The files from ${origins} are not the published ${id} data: ${message}. Nothing was kept. ${fix}`,
    );
  }
}
