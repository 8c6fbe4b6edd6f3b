import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Failure } from "@stancebench/core/errors";
import type { Progress } from "@stancebench/core/progress";
import { formatDuration, listed } from "@stancebench/core/wording";
import { removeAbandoned, writeAtomically } from "../atomic-write";
import { COMMIT, RepositoryCache } from "./cache";
import { NotOnHub, refusalOf } from "./refusal";
import { causeOf, type HubReply, requestFromHub, secondsToWait } from "./request";
import { type HubSettings, readHubSettings } from "./settings";
import { resumed, verified } from "./transfer";

const NAME = String.raw`\w[\w.-]*`;
const REPO = new RegExp(`^${NAME}(/${NAME})?$`);
const REVISION = new RegExp(`^${NAME}(/${NAME})*$`);
const HASH = /^[0-9a-f][0-9a-f-]*$/;
const ATTEMPTS = 4;
/** The hub counts requests in windows of five minutes. */
const PATIENCE = 310;

export interface HubRepo {
  repo: string;
  kind?: "model" | "dataset";
  /** A branch, tag or commit; `main` by default. */
  revision?: string;
}

export interface HubContext {
  progress: Progress;
  signal?: AbortSignal;
  hub?: HubSettings;
  /** The most seconds to wait for a busy hub. */
  patience?: number;
  /** The most to download from one repository. */
  maxBytes?: number;
}

interface FileFacts {
  commit: string;
  etag: string;
  bytes?: number;
}

/**
 * A repository on the hub, seen through the cache. A branch stays at the commit that the cache has for it, so files
 * that are there need no network, and a model cannot change under a run that is resumed.
 */
export class Repository {
  readonly #settings: HubSettings;
  readonly #cache: RepositoryCache;
  readonly #prefix: string;
  readonly #revision: string;
  readonly #name: string;
  #commit: string | undefined;
  #downloaded = 0;

  constructor(
    { repo, kind = "model", revision = "main" }: HubRepo,
    private readonly context: HubContext,
  ) {
    this.#name = revision === "main" ? repo : `${repo}@${revision}`;
    if (!REPO.test(repo) || !REVISION.test(revision) || this.#name.length > 200) {
      const reason = `"${this.#name.slice(0, 200)}" is not a hub id such as FacebookAI/roberta-base.`;
      throw new NotOnHub(reason, "Nor is it a folder here.");
    }
    this.#settings = context.hub ?? readHubSettings();
    this.#cache = new RepositoryCache(this.#settings.cache, kind, repo);
    this.#prefix = kind === "dataset" ? `datasets/${repo}` : repo;
    this.#revision = revision;
    this.#commit = this.#cache.commitOf(revision);
  }

  /** The path of the first of these files that the repository has. One that is cached wins. */
  async find(...files: string[]): Promise<string | undefined> {
    const commit = this.#commit;
    const cached = commit && files.map((file) => this.#cache.snapshot(commit, file)).find((path) => existsSync(path));
    // Offline, an optional file that is not cached is absent, as in transformers: `hf download` records no absences.
    if (cached || this.#settings.offline) return cached || undefined;
    for (const file of files) {
      const path = commit && this.#cache.isKnownMissing(commit, file) ? undefined : await this.#download(file);
      if (path) return path;
    }
    return undefined;
  }

  async require(...files: string[]): Promise<string> {
    const path = await this.find(...files);
    if (path) return path;
    throw this.#settings.offline ? this.#notCached(files) : this.#lacks(files);
  }

  /** The revision's commit as the hub has it now, provided that it holds `file`. */
  async latestCommit(file: string): Promise<string> {
    const facts = await this.#describe(file, this.#revision);
    if (!facts) throw this.#lacks([file]);
    return facts.commit;
  }

  #notCached(files: readonly string[]): Failure {
    const fix = "Unset HF_HUB_OFFLINE and TRANSFORMERS_OFFLINE to download it.";
    return new Failure(`${listed(files, "or")} of ${this.#name} is not cached. ${fix}`);
  }

  #lacks(files: readonly string[]): NotOnHub {
    return new NotOnHub(
      `${this.#settings.endpoint} has no ${listed(files, "or")} for ${this.#name}.`,
      "Check the name.",
    );
  }

  async #describe(file: string, revision: string): Promise<FileFacts | undefined> {
    const { endpoint, offline } = this.#settings;
    if (offline) throw this.#notCached([file]);
    const { response, commit, etag = "", bytes } = await this.#request("HEAD", file, revision);
    if (response.status === 404) {
      // A mirror gives the same 404 for a commit that it has yet to hear of, which is not worth remembering.
      if (revision === this.#commit && existsSync(this.#cache.snapshot(revision)))
        this.#cache.setMissing(revision, file);
      return undefined;
    }
    if (commit && COMMIT.test(commit) && HASH.test(etag)) return { commit, etag, bytes };
    throw new Failure(`${endpoint} does not answer like a model hub. Check HF_ENDPOINT.`);
  }

  async #download(file: string): Promise<string | undefined> {
    const facts = await this.#describe(file, this.#commit ?? this.#revision);
    if (!facts) return undefined;
    const commit = this.#commit ?? facts.commit;
    const blob = this.#cache.blob(facts.etag);
    if (!existsSync(blob)) {
      this.#checkSize(this.#downloaded + (facts.bytes ?? 0));
      await this.#store(file, { ...facts, commit });
    }
    if (!this.#commit) this.#cache.setCommit(this.#revision, commit);
    this.#commit = commit;
    this.#cache.link(commit, file, blob);
    return this.#cache.snapshot(commit, file);
  }

  #checkSize(bytes: number): void {
    const { maxBytes = Infinity } = this.context;
    if (bytes <= maxBytes) return;
    throw new NotOnHub(
      `The files of ${this.#name} are larger than the limit of ${Math.round(maxBytes / 2 ** 20)} MiB.`,
    );
  }

  /** Gives a success, or the 404 of a file that the repository lacks. */
  async #request(method: "HEAD" | "GET", file: string, revision: string, from = 0): Promise<HubReply> {
    const { progress, signal } = this.context;
    const { endpoint } = this.#settings;
    const path = `${this.#prefix}/resolve/${encodeURIComponent(revision)}/${encodeURI(file)}`;
    let { patience = PATIENCE } = this.context;
    for (let attempt = 0; ; attempt++) {
      const reply = await requestFromHub(method, path, this.#settings, signal, from);
      const { status, headers, body } = reply.response;
      const lacksFile = status === 404 && (headers.get("x-error-code") ?? "EntryNotFound") === "EntryNotFound";
      if (method === "HEAD" ? status < 400 || lacksFile : status === 200 || (status === 206 && from > 0)) return reply;
      await body?.cancel();
      const wait = secondsToWait(reply.response, attempt) ?? Infinity;
      patience -= wait;
      if (patience < 0 || attempt === ATTEMPTS - 1) throw refusalOf(reply.response, this.#name, endpoint);
      progress.note(`${endpoint} is busy (HTTP ${status}). Trying again in ${formatDuration(wait)}.`);
      await setTimeout(wait * 1000, undefined, { signal });
    }
  }

  async #store(file: string, facts: FileFacts): Promise<void> {
    const { progress, signal } = this.context;
    const step = progress.start(`Downloading ${this.#name}/${file}`, { total: facts.bytes, unit: "bytes" });
    const chunks = resumed(async (from) => (await this.#request("GET", file, facts.commit, from)).response, signal);
    const content = verified(chunks, facts, (length, done) => {
      this.#downloaded += length;
      this.#checkSize(this.#downloaded);
      step.update(done);
    });
    const blob = this.#cache.blob(facts.etag);
    await removeAbandoned(blob);
    await writeAtomically(blob, content).catch((error) => {
      signal?.throwIfAborted();
      if (error instanceof Failure || "syscall" in error) throw error;
      throw new Failure(`Downloading ${file} of ${this.#name} failed (${causeOf(error)}). Run the command again.`);
    });
    step.finish();
  }
}

/** The path of one file, downloaded unless it is cached. */
export function fetchHubFile(repo: HubRepo, file: string, context: HubContext): Promise<string> {
  return new Repository(repo, context).require(file);
}
