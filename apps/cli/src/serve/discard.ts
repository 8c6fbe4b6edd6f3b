import type { IncomingMessage } from "node:http";

const DISCARD_MS = 10_000;

/** Many clients read no reply until they have sent everything, so the rest of a refused upload is let in, and dropped. */
export function discardRest(request: IncomingMessage): void {
  if (request.complete) return;
  // By then the connection may carry another request. An unread body gives no `end` event to tell.
  setTimeout(() => request.complete || request.socket.destroy(), DISCARD_MS).unref();
  request.unpipe().removeAllListeners("data").removeAllListeners("readable").resume();
}
