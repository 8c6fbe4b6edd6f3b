import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { BUILT_CLI } from "./built-cli";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

const run = promisify(execFile);

export interface Site {
  url: string;
  /** Absent once the site has an organiser. */
  organiserLink: string;
  home: string;
  /** The `serve` process. */
  process: ChildProcess;
  /** All that it has written to standard error. */
  log(): string;
  /** Runs the built CLI on this site's home, and parses its JSON. */
  cli<T>(...args: string[]): Promise<T>;
  addTeam(name: string): Promise<{ team: string; teamId: string; token: string }>;
  /** Also removes the home, unless the caller gave it. */
  stop(): Promise<void>;
}

/** `pnpm test` has done this already. */
export async function buildSite(): Promise<void> {
  await run(process.execPath, [join(ROOT, "scripts", "build.mjs"), "cli", "site"]);
}

/** Runs the built CLI's `serve` on a free port, in a new home unless `settings` names one. */
export async function startSite(settings: Record<string, string> = {}): Promise<Site> {
  const home = settings.STANCEBENCH_HOME ?? mkdtempSync(join(tmpdir(), "stancebench-site-"));
  // A developer's own site and database must never be touched.
  const own = {
    DATABASE_URL: "",
    SMTP_URL: "",
    STANCEBENCH_URL: "",
    STANCEBENCH_HOST: "",
    STANCEBENCH_HOME: home,
    PORT: "0",
  };
  const env = { ...process.env, ...own, ...settings };
  const server = spawn(process.execPath, [BUILT_CLI, "serve", "--json"], { env, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(server, "exit");
  let log = "";
  server.stderr.on("data", (chunk) => {
    log += chunk;
  });

  let printed = "";
  for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    if (printed.endsWith("}\n")) break;
  }
  const { listeningAt: url, organiserLink, error } = JSON.parse(printed || "{}");
  const cli = async <T>(...args: string[]): Promise<T> =>
    JSON.parse((await run(process.execPath, [BUILT_CLI, ...args, "--json"], { env })).stdout);
  const stop = async (): Promise<void> => {
    server.kill("SIGTERM");
    await exited;
    if (!settings.STANCEBENCH_HOME) rmSync(home, { recursive: true, force: true });
  };
  if (!url) {
    await stop();
    throw new Error(`The site did not start. ${error ?? log}`);
  }
  return {
    url,
    organiserLink,
    home,
    process: server,
    log: () => log,
    cli,
    addTeam: (name) => cli("admin", "add-team", name),
    stop,
  };
}
