import { Failure } from "@stancebench/core/errors";
import type { HubSettings } from "./settings";

const MAX_REDIRECTS = 10;

export interface HubReply {
  response: Response;
  commit?: string;
  /** The file's Git hash, or its SHA-256 if it is a large one. */
  etag?: string;
  bytes?: number;
}

export function causeOf(error: unknown): string {
  const { cause, message } = error as Error & { cause?: { code?: string; message?: string } };
  return cause?.code ?? cause?.message ?? message;
}

/**
 * Follows redirects itself, because the hub names the commit and the hash in the reply that sends a download on to
 * its CDN, where a HEAD request need not follow. The token goes to the hub alone.
 */
export async function requestFromHub(
  method: "HEAD" | "GET",
  path: string,
  { endpoint, token }: HubSettings,
  signal?: AbortSignal,
  from = 0,
): Promise<HubReply> {
  if (!URL.canParse(endpoint)) throw new Failure(`HF_ENDPOINT is "${endpoint}". Set it to a URL, or unset it.`);
  let url = new URL(`${endpoint}/${path}`);
  const { origin } = url;
  let commit: string | undefined;
  let etag: string | undefined;
  for (let hop = 0; hop < MAX_REDIRECTS; hop++) {
    const headers = {
      "accept-encoding": "identity",
      ...(from > 0 && { range: `bytes=${from}-` }),
      ...(token && url.origin === origin && { authorization: `Bearer ${token}` }),
    };
    const response = await fetch(url, { method, headers, redirect: "manual", signal }).catch((error) => {
      signal?.throwIfAborted();
      throw new Failure(
        `Could not reach ${url.origin} for ${path} (${causeOf(error)}). Check the network, set HF_ENDPOINT to a mirror, or name a local copy.`,
      );
    });
    commit ??= response.headers.get("x-repo-commit") ?? undefined;
    etag ??= response.headers.get("x-linked-etag") ?? undefined;
    const location = response.headers.get("location");
    const next = location && response.status >= 300 && response.status < 400 ? new URL(location, url) : undefined;
    if (!next || (method === "HEAD" && commit && etag && next.origin !== origin)) {
      const size = response.headers.get("x-linked-size") ?? (next ? null : response.headers.get("content-length"));
      etag = (etag ?? response.headers.get("etag"))?.replace(/^W\/|"/g, "");
      return { response, commit, etag, bytes: Number(size) || undefined };
    }
    await response.body?.cancel();
    url = next;
  }
  throw new Failure(`${origin} keeps redirecting the request for ${path}. Check HF_ENDPOINT.`);
}

/** How long to wait before asking again, if the reply is a rate limit or a passing fault. */
export function secondsToWait({ status, headers }: Response, attempt: number): number | undefined {
  if (![408, 429, 500, 502, 503, 504].includes(status)) return undefined;
  // Every reply has a RateLimit header: r requests are left for t whole seconds. With some left, the cause is another.
  const reset = status === 429 ? headers.get("ratelimit")?.match(/;\s*r=0\s*;\s*t=(\d+)/)?.[1] : undefined;
  return reset ? Number(reset) + 1 : Number(headers.get("retry-after")) || 2 ** attempt;
}
