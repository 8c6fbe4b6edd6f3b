import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runTool } from "./run.mjs";

const COMMON = ["package.json", "pnpm-lock.yaml", "prisma"];
const SITE_PACKAGES = ["competition", "core", "db", "formats", "reports", "settings", "tasks"];
const NOT_SOURCE = /^(node_modules|generated|recorded|browser-tests)$|^\.|\.test\.tsx?$|\.tsbuildinfo$|^next-env/;

const TARGETS = {
  cli: {
    notice: "Building the command line…",
    workspace: "@stancebench/cli",
    sources: [...COMMON, "scripts/bundle.mjs", "apps/cli", "apps/runner", "packages"],
    output: "dist",
  },
  site: {
    notice: "Building the site, which takes a minute or so…",
    workspace: "@stancebench/web",
    sources: [...COMMON, "apps/web", ...SITE_PACKAGES.map((name) => `packages/${name}`)],
    output: join("apps/web", process.env.STANCEBENCH_SITE_BUILD || ".next"),
  },
};

/**
 * @param {string} path
 * @returns {string[]}
 */
function describeFiles(path) {
  const stats = statSync(join(ROOT, path));
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  const names = readdirSync(join(ROOT, path)).filter((name) => !NOT_SOURCE.test(name));
  return names.flatMap((name) => describeFiles(join(path, name)));
}

/**
 * Builds a target if a source has changed since it was last built. turbo would find that out too, but takes several
 * times as long as `stancebench score` to do so.
 * @param {keyof typeof TARGETS} target
 * @returns {void}
 */
export function ensureBuilt(target) {
  const { notice, workspace, sources, output } = TARGETS[target];
  const stamp = join(ROOT, output, ".sources");
  const digest = createHash("sha256").update(sources.flatMap(describeFiles).join("\n")).digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  console.error(notice);
  runTool("turbo", ["run", "build", `--filter=${workspace}`]);
  writeFileSync(stamp, digest);
}
