import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";

export function localUrl(host: string, port: number): string {
  if (host === "0.0.0.0" || host === "::") return `http://localhost:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function isLoopback(host: string): boolean {
  return /^(127\.[\d.]+|::1|localhost)$/.test(host);
}

/** Replaces the forwarding headers, which a client can write, with what the site knows. */
export function settleForwarding({ headers, socket }: IncomingMessage, publicUrl: URL | undefined): void {
  // Rate limits go by this. Behind a proxy it is the last entry, the one that the proxy added.
  const forwarded = publicUrl ? String(headers["x-forwarded-for"] ?? "") : "";
  headers["x-forwarded-for"] = forwarded.split(",").at(-1)!.trim() || socket.remoteAddress;
  // Next takes a form only from this host, whatever Host the proxy passes on.
  headers["x-forwarded-host"] = publicUrl?.host ?? headers.host;
  // After a form, Next asks this server for the next page, by this scheme.
  headers["x-forwarded-proto"] = "http";
}
