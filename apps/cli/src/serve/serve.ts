import { existsSync } from "node:fs";
import { hasOrganiser, newOrganiserLink } from "@stancebench/competition/accounts/organisers";
import { mailIsOn } from "@stancebench/competition/mail/settings";
import { publicUrl } from "@stancebench/competition/public-url";
import { loadBuiltInTasks } from "@stancebench/competition/tasks/built-in";
import { Failure, UsageError } from "@stancebench/core/errors";
import type { Progress } from "@stancebench/core/progress";
import { type OpenDatabase, openDatabase } from "@stancebench/db/open";
import { installedPath } from "@stancebench/settings/installation";
import { log } from "@stancebench/settings/log";
import { readSettings } from "@stancebench/settings/settings";
import { printResult } from "../terminal/print";
import { terminalProgress } from "../terminal/progress";
import { isLoopback, localUrl } from "./address";
import { type Supervised, supervise } from "./supervise";

/** The site finishes its requests. A job is simply run again. */
const GRACE_MS = { site: 12_000, runner: 2_000 };
const DATABASES = {
  server: "DATABASE_URL",
  postgres: "a private PostgreSQL",
  pglite: "PGlite, fit for trying things out",
};

const LOGGED_PROGRESS: Progress = {
  note: (message) => log.warn(message),
  start: (label) => ({ update() {}, finish: (summary) => log.info(label, { summary }) }),
};

interface ServeOptions {
  port: number;
  host: string;
  dev?: boolean;
  json?: boolean;
}

interface Running {
  url: string;
  /** Differs from `url` behind a proxy. */
  listeningAt: string;
  organiserLink?: string;
  home: string;
  database: OpenDatabase["engine"];
}

type Children = Partial<Record<"site" | "runner", Supervised>>;

function describe({ url, listeningAt, organiserLink, home, database }: Running): string {
  const lines = ["", `Stancebench is running at ${url}`, `Home: ${home}`, `Database: ${DATABASES[database]}`];
  if (listeningAt !== url) lines.push(`Point the proxy at ${listeningAt}`);
  if (organiserLink) lines.push("", "The site has no organiser. This link makes one, once:", `  ${organiserLink}`);
  return [...lines, "", "Press Ctrl-C to stop."].join("\n");
}

function refuseExposedPglite({ engine }: OpenDatabase, host: string): void {
  if (engine !== "pglite" || (isLoopback(host) && !publicUrl())) return;
  throw new UsageError(
    "This home uses PGlite, which can lose data in a power cut, so it serves this machine only. " +
      "To host for others, set DATABASE_URL, or install PostgreSQL and use a new STANCEBENCH_HOME. " +
      "`stancebench backup` and `restore` move its data there.",
  );
}

async function start(options: ServeOptions, database: OpenDatabase, children: Children): Promise<Running> {
  const host = options.host || "127.0.0.1";
  let { port } = options;
  refuseExposedPglite(database, host);
  if (mailIsOn() && !isLoopback(host) && !publicUrl()) {
    throw new UsageError(
      "Mailed links need the site's address. Set STANCEBENCH_URL, such as https://tasks.example.org.",
    );
  }
  await loadBuiltInTasks(process.stderr.isTTY ? terminalProgress : LOGGED_PROGRESS);
  const { home } = readSettings();
  const env = (): Record<string, string> => ({
    DATABASE_URL: database.url,
    NEXT_TELEMETRY_DISABLED: "1",
    NODE_ENV: options.dev ? "development" : "production",
    PORT: String(port),
    STANCEBENCH_HOME: home,
    STANCEBENCH_HOST: host,
    STANCEBENCH_ROOT: installedPath(),
  });
  children.site = supervise("site", env);
  children.runner = supervise("runner", env);
  const [listening] = await Promise.all([children.site.ready, children.runner.ready]);
  port = listening!;
  const listeningAt = localUrl(host, port);
  const url = publicUrl()?.origin ?? listeningAt;
  log.info("Site started", { url, database: database.engine, mail: mailIsOn() });
  const organiserLink = (await hasOrganiser()) ? undefined : url + (await newOrganiserLink());
  return { url, listeningAt, organiserLink, home, database: database.engine };
}

export async function serve(options: ServeOptions): Promise<void> {
  if (
    !options.dev &&
    !existsSync(installedPath("apps", "web", process.env.STANCEBENCH_SITE_BUILD || ".next", "BUILD_ID"))
  ) {
    throw new Failure("The site has not been built. In a checkout, start it with `pnpm start`.");
  }
  const database = await openDatabase("site");
  // `on` and not `once`: pnpm passes on a Ctrl-C that the terminal has sent already.
  const interrupted = new Promise<undefined>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => resolve(undefined));
  });
  const children: Children = {};
  try {
    const running = await Promise.race([start(options, database, children), interrupted]);
    if (running) printResult(running, options.json, describe);
    await interrupted;
  } finally {
    await Promise.all([children.site?.stop(GRACE_MS.site), children.runner?.stop(GRACE_MS.runner)]);
    await database.close();
    // A download may still be under way. This runs after any error has been reported.
    setImmediate(() => process.exit());
  }
}
