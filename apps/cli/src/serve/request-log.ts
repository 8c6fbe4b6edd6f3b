import type { IncomingMessage, ServerResponse } from "node:http";
import { format } from "node:util";
import { log } from "@stancebench/settings/log";

/** Changes and failures. Reads that went well would bury them, and are in a proxy's log. The query is left out. */
export function logRequest({ method, url, headers }: IncomingMessage, response: ServerResponse): void {
  const began = performance.now();
  response.once("close", () => {
    const status = response.headersSent ? response.statusCode : undefined;
    if ((method === "GET" || method === "HEAD") && (status ?? 0) < 400) return;
    const ms = Math.round(performance.now() - began);
    const fields = { method, path: url!.split("?")[0], status, ms, address: headers["x-forwarded-for"] };
    log[status && status >= 500 ? "error" : "info"]("Request", fields);
  });
}

/** Next reports its start, and a page's failure, on the console. */
export function logConsole(): void {
  if (process.env.NODE_ENV === "development") return;
  console.log = (...parts) => log.info("Site", { message: format(...parts) });
  if (process.stderr.isTTY) return;
  console.error = (...parts) => log.error("Site", { message: format(...parts) });
  console.warn = (...parts) => log.warn("Site", { message: format(...parts) });
}
