import { once } from "node:events";
import { createServer, get, type IncomingMessage, type RequestListener } from "node:http";
import { duplexPair } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { Page, PublicRequest } from "./page-cache";

const PATIENCE_MS = 90_000;
/** These belong to one connection or one moment, and a cookie to one person. */
const UNSHARED_HEADERS = ["connection", "keep-alive", "transfer-encoding", "content-length", "date", "set-cookie"];

/** Gets pages from a handler as a visitor would, over a connection that exists only in memory. */
export function inMemoryClient(handler: RequestListener): (request: PublicRequest) => Promise<Page> {
  const server = createServer(handler);
  return async ({ path, host, gzip }) => {
    const [ours, theirs] = duplexPair();
    server.emit("connection", theirs);
    // A pair passes on its end, but not the destruction of one side.
    theirs.once("close", () => ours.push(null));
    const asked = { host, "accept-encoding": gzip ? "gzip" : "identity" };
    try {
      const [response] = (await once(
        get({ path, headers: asked, createConnection: () => ours, signal: AbortSignal.timeout(PATIENCE_MS) }),
        "response",
      )) as [IncomingMessage];
      const body = await buffer(response);
      const shared = Object.entries(response.headers).filter(([name]) => !UNSHARED_HEADERS.includes(name));
      const headers = [...shared.flat(), "content-length", body.length].map(String);
      return { status: response.statusCode!, headers, body };
    } finally {
      theirs.destroy();
    }
  };
}
