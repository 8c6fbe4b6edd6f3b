import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { publicUrl } from "@stancebench/competition/public-url";
import { installedPath } from "@stancebench/settings/installation";
import { stopWithParent, tellParent } from "./child";

const DISCARD_MS = 10_000;

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;
type Next = (options: object) => { prepare(): Promise<void>; getRequestHandler(): Handler };

/** Rate limits go by this. Behind a proxy it is the last entry, the only one that the client cannot write. */
function clientAddress({ headers, socket }: IncomingMessage, proxied: boolean): string | undefined {
  const forwarded = proxied ? String(headers["x-forwarded-for"] ?? "") : "";
  return forwarded.split(",").at(-1)!.trim() || socket.remoteAddress;
}

/** Many clients read no reply until they have sent everything, so the rest of a refused upload is let in, and dropped. */
function discardRest(request: IncomingMessage): void {
  if (request.complete) return;
  const giveUp = setTimeout(() => request.socket.destroy(), DISCARD_MS).unref();
  request.unpipe().removeAllListeners("data").removeAllListeners("readable");
  request.once("end", () => clearTimeout(giveUp)).resume();
}

async function loadNext(httpServer: Server, hostname: string, port: number): Promise<Handler> {
  // The very copy of Next that the site's build will load.
  const next = createRequire(installedPath("apps", "web", "package.json"))("next") as Next;
  const dev = process.env.NODE_ENV === "development";
  const app = next({ dir: installedPath("apps", "web"), dev, webpack: true, httpServer, hostname, port });
  await app.prepare();
  return app.getRequestHandler();
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is in use. Stop what is using it, or choose another with PORT or --port.`;
  return `Could not listen on ${host}, port ${port} (${message}). Choose another --host or --port.`;
}

export async function runSite(): Promise<void> {
  const host = process.env.STANCEBENCH_HOST!;
  const proxied = publicUrl() !== undefined;
  // Longer than proxies and clients keep a connection, so that none is closed just as it is reused.
  const server = createServer({ keepAliveTimeout: 125_000 });
  stopWithParent(async () => {
    setInterval(() => server.closeIdleConnections(), 50);
    await once(server.close(), "close");
  });
  try {
    await once(server.listen(Number(process.env.PORT), host), "listening");
  } catch (error) {
    tellParent({ failure: explain(error as NodeJS.ErrnoException, host, Number(process.env.PORT)) });
    process.disconnect();
    return;
  }
  const { port } = server.address() as AddressInfo;
  const loading = loadNext(server, host.includes(":") ? `[${host}]` : host, port);
  server.on("request", async (request, response) => {
    // PostgreSQL's text cannot hold a NUL, so none is let as far as a query.
    if (request.url!.includes("%00")) return void response.writeHead(400).end("An address cannot hold a NUL.\n");
    request.headers["x-forwarded-for"] = clientAddress(request, proxied);
    response.once("finish", () => discardRest(request));
    await (await loading)(request, response);
  });
  await loading.catch((error) => {
    console.error(error);
    process.exit(1);
  });
  tellParent({ ready: true, port });
}
