import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { Failure, UsageError } from "@stancebench/core/errors";
import type { Progress } from "@stancebench/core/progress";
import { listed } from "@stancebench/core/wording";
import { writeAtomically } from "../atomic-write";
import { COMMIT, RepositoryCache } from "./cache";
import { causeOf, type HubReply, requestFromHub } from "./request";
import { type HubSettings, readHubSettings } from "./settings";

const NAME = String.raw`\w[\w.-]*`;
const REPO = new RegExp(`^${NAME}(/${NAME})?$`);
const REVISION = new RegExp(`^${NAME}(/${NAME})*$`);
const HASH = /^[0-9a-f][0-9a-f-]*$/;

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

  constructor(
    { repo, kind = "model", revision = "main" }: HubRepo,
    private readonly context: HubContext,
  ) {
    this.#name = revision === "main" ? repo : `${repo}@${revision}`;
    if (!REPO.test(repo) || !REVISION.test(revision)) {
      throw new UsageError(`"${this.#name}" is neither a folder here nor a hub id such as FacebookAI/roberta-base.`);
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
    if (cached) return cached;
    for (const file of files) {
      const path = commit && this.#cache.isKnownMissing(commit, file) ? undefined : await this.#download(file);
      if (path) return path;
    }
    return undefined;
  }

  async require(...files: string[]): Promise<string> {
    const path = await this.find(...files);
    if (path) return path;
    throw new Failure(`${this.#settings.endpoint} has no ${listed(files, "or")} for ${this.#name}. Check the name.`);
  }

  async #download(file: string): Promise<string | undefined> {
    const { endpoint, offline } = this.#settings;
    if (offline) throw new Failure(`${file} of ${this.#name} is not cached. Unset HF_HUB_OFFLINE to download it.`);
    const path = `${this.#prefix}/resolve/${encodeURIComponent(this.#commit ?? this.#revision)}/${encodeURI(file)}`;
    const { response, commit = this.#commit, etag = "" } = await this.#request("HEAD", path);
    if (response.status === 404) {
      if (this.#commit) this.#cache.setMissing(this.#commit, file);
      return undefined;
    }
    if (!commit || !COMMIT.test(commit) || !HASH.test(etag)) {
      throw new Failure(`${endpoint} does not answer like a model hub. Check HF_ENDPOINT.`);
    }
    const blob = this.#cache.blob(etag);
    if (!existsSync(blob)) await this.#store(file, (await this.#request("GET", path)).response, etag);
    if (!this.#commit) this.#cache.setCommit(this.#revision, commit);
    this.#commit ??= commit;
    this.#cache.link(this.#commit, file, blob);
    return this.#cache.snapshot(this.#commit, file);
  }

  async #request(method: "HEAD" | "GET", path: string): Promise<HubReply> {
    const reply = await requestFromHub(method, path, this.#settings, this.context.signal);
    const { ok, status, body } = reply.response;
    if (ok || (status === 404 && method === "HEAD")) return reply;
    await body?.cancel();
    const fix =
      status === 401 || status === 403
        ? "Check the name; if it is private or gated, set HF_TOKEN to a token that may read it."
        : "Try again later.";
    throw new Failure(`${this.#settings.endpoint} refused ${this.#name} (HTTP ${status}). ${fix}`);
  }

  async #store(file: string, response: Response, etag: string): Promise<void> {
    const { progress, signal } = this.context;
    const total = Number(response.headers.get("content-length")) || undefined;
    const step = progress.start(`Downloading ${this.#name}/${file}`, { total, unit: "bytes" });
    async function* checked(): AsyncGenerator<Uint8Array> {
      const hash = createHash("sha256");
      let done = 0;
      for await (const chunk of response.body ?? []) {
        hash.update(chunk);
        done += chunk.length;
        step.update(done);
        yield chunk;
      }
      const digest = hash.digest("hex");
      if (etag.length === digest.length && etag !== digest) throw new Error("its checksum is wrong");
    }
    await writeAtomically(this.#cache.blob(etag), checked()).catch((error) => {
      signal?.throwIfAborted();
      throw new Failure(`Downloading ${file} of ${this.#name} failed (${causeOf(error)}). Run the command again.`);
    });
    step.finish();
  }
}

/** The path of one file, downloaded unless it is cached. */
export function fetchHubFile(repo: HubRepo, file: string, context: HubContext): Promise<string> {
  return new Repository(repo, context).require(file);
}
