import { UsageError } from "@stancebench/core/errors";

/** Where people reach a site that stands behind a proxy. */
export function publicUrl(): URL | undefined {
  const text = process.env.STANCEBENCH_URL;
  if (!text) return undefined;
  if (!/^https?:\/\/[^/?#]+\/?$/.test(text) || !URL.canParse(text)) {
    throw new UsageError(`STANCEBENCH_URL is "${text}". Give a scheme and a host, such as https://tasks.example.org.`);
  }
  return new URL(text);
}

/** Whether a request's Origin header names this site. With no public address, its Host header says which that is. */
export function isOwnOrigin(origin: string | null | undefined, host: string | null | undefined): boolean {
  const url = publicUrl();
  return url ? origin === url.origin : !!origin && origin.replace(/^https?:\/\//, "") === host;
}

/** For a link that leaves the site. It never comes from a request, whose Host header anyone can write. */
export function mailedLink(path: string): string {
  return (publicUrl()?.origin ?? process.env.STANCEBENCH_LISTENING_AT) + path;
}
