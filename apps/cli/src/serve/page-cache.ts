import type { IncomingMessage } from "node:http";
import { COOKIE_PREFIX } from "@stancebench/competition/accounts/limits";
import { LRUCache } from "lru-cache";
import { shareRuns } from "./share";

/** The front page, each task's overview and its boards, as pages and from the API. */
const CACHED_PATHS =
  /^\/(tasks\/[^/?]+(\/leaderboard|\/results)?|api\/v1\/tasks\/[^/?]+\/phases\/[^/?]+\/leaderboard)?(\?|$)/;
const MAX_PAGES = 200;
const MAX_PAGE_BYTES = 2 ** 20;

/** All that a cached page is made from. It has no cookie and no token, so the page can hold nothing private. */
export interface PublicRequest {
  path: string;
  host: string;
  gzip: boolean;
}

export interface Page {
  status: number;
  /** Names and values in turn. */
  headers: string[];
  body: Buffer;
}

interface Sources {
  render(request: PublicRequest): Promise<Page>;
  databaseVersion(): Promise<string>;
}

export function asPublic({ method, url, headers }: IncomingMessage): PublicRequest | undefined {
  // `rsc` asks Next for a part of a page.
  if (method !== "GET" || headers.rsc || !CACHED_PATHS.test(url!)) return undefined;
  if (headers.authorization || headers.cookie?.includes(COOKIE_PREFIX)) return undefined;
  return {
    path: url!,
    host: headers.host ?? "",
    gzip: /\bgzip\b(?!;q=0(\.0*)?(,|$))/.test(headers["accept-encoding"] ?? ""),
  };
}

/**
 * Whole pages for visitors. A page is reused only while nothing at all has been written to the database, and only
 * within one second of the clock, since phases open and close by it. So no rule has to remember to clear it. While
 * uploads pour in, the visitors who wait for one page share each rendering of it.
 */
export function pageCache({ render, databaseVersion }: Sources): (request: PublicRequest) => Promise<Page> {
  const latestVersion = shareRuns(databaseVersion);
  const moment = async (): Promise<string> => `${await latestVersion()} ${Math.floor(Date.now() / 1000)}`;

  function keep(request: PublicRequest): () => Promise<Page> {
    let kept: { moment: string; page: Page } | undefined;
    return shareRuns(async () => {
      const now = await moment();
      if (kept?.moment === now) return kept.page;
      const page = await render(request);
      kept = page.status === 200 && page.body.length <= MAX_PAGE_BYTES ? { moment: now, page } : undefined;
      return page;
    });
  }

  const pages = new LRUCache<string, () => Promise<Page>>({ max: MAX_PAGES });
  return (request) => {
    const key = JSON.stringify(request);
    if (!pages.has(key)) pages.set(key, keep(request));
    return pages.get(key)!();
  };
}
