import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { isOwnOrigin, publicUrl } from "@stancebench/competition/public-url";
import { watchDatabase } from "@stancebench/db/watch";
import { installedPath } from "@stancebench/settings/installation";
import { localUrl, settleForwarding } from "./address";
import { stopWithParent, tellParent } from "./child";
import { discardRest } from "./discard";
import { asPublic, pageCache } from "./page-cache";
import { inMemoryClient } from "./render";
import { logConsole, logRequest } from "./request-log";

const TIMEOUTS = {
  // Longer than proxies and clients keep a connection, so that none is closed just as it is reused.
  keepAliveTimeout: 125_000,
  // A model of 2 GiB can take this long to arrive.
  requestTimeout: 3_600_000,
  headersTimeout: 60_000,
};

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;
type Next = (options: object) => { prepare(): Promise<void>; getRequestHandler(): Handler };

async function loadNext(httpServer: Server, hostname: string, port: number): Promise<Handler> {
  // The very copy of Next that the site's build will load.
  const next = createRequire(installedPath("apps", "web", "package.json"))("next") as Next;
  const dev = process.env.NODE_ENV === "development";
  const app = next({ dir: installedPath("apps", "web"), dev, webpack: true, httpServer, hostname, port });
  await app.prepare();
  return app.getRequestHandler();
}

/** Whatever goes wrong on the way to a cached page, Next answers for itself. */
function withPageCache(handle: Handler): Handler {
  const cached = pageCache({
    render: inMemoryClient(handle),
    databaseVersion: watchDatabase(process.env.DATABASE_URL!),
  });
  return async (request, response) => {
    const wanted = asPublic(request);
    const page = wanted && (await cached(wanted).catch(() => undefined));
    if (page?.status === 200) response.writeHead(200, page.headers).end(page.body);
    else await handle(request, response);
  };
}

/** Next would answer one with a 500, and compares only hosts. The API has its own rule, as a token may come from anywhere. */
function isForeignForm({ method, url, headers: { origin, host } }: IncomingMessage): boolean {
  return method === "POST" && !url!.startsWith("/api/") && origin !== undefined && !isOwnOrigin(origin, host);
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is in use. Stop what is using it, or choose another with PORT or --port.`;
  return `Could not listen on ${host}, port ${port} (${message}). Choose another --host or --port.`;
}

export async function runSite(): Promise<void> {
  const host = process.env.STANCEBENCH_HOST!;
  const url = publicUrl();
  logConsole();
  const server = createServer(TIMEOUTS);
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
  process.env.STANCEBENCH_LISTENING_AT = localUrl(host, port);
  const loading = loadNext(server, host.includes(":") ? `[${host}]` : host, port).then(withPageCache);
  server.on("request", async (request, response) => {
    if (url?.protocol === "https:") response.setHeader("Strict-Transport-Security", "max-age=31536000");
    // PostgreSQL's text cannot hold a NUL, so none is let as far as a query.
    if (request.url!.includes("%00")) return void response.writeHead(400).end("An address cannot hold a NUL.\n");
    settleForwarding(request, url);
    logRequest(request, response);
    response.once("finish", () => discardRest(request));
    if (isForeignForm(request)) return void response.writeHead(403).end("This form did not come from this site.\n");
    await (await loading)(request, response);
  });
  await loading.catch((error) => {
    console.error(error);
    process.exit(1);
  });
  tellParent({ ready: true, port });
}
