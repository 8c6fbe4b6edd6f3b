// `pnpm check-package [tarball] [git]` installs the package with npm in an empty folder, and uses it as a stranger
// would. `git` installs the last commit, and builds it from nothing.
import { equal, match, ok } from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./run.mjs";

const CONSUMER = `
import { type Report, score } from "stancebench";
const result = await score(PREDICTIONS, { task: "sample-mandates", split: "test" });
if ("problems" in result) throw new Error(result.problems[0].message);
const report: Report = result;
// @ts-expect-error A task needs its split.
export const wrong = () => score("file", { task: "sample-mandates" });
console.log(JSON.stringify(report));`;

const scratch = mkdtempSync(join(tmpdir(), "stancebench-package-"));
// pnpm's own variables would make npm act on the checkout, and no site of the developer's must be touched.
const inherited =
  /^(npm_(?!config_(registry|cache)$)|pnpm_|init_cwd|node_path|database_url|smtp_url|stancebench_(?!mirror|cache))/i;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !inherited.test(name)));

/**
 * @param {string} cwd
 * @param {string} program
 * @param {string[]} args
 * @returns {string}
 */
function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 });
}

/** @type {Record<string, () => string>} */
const SOURCES = {
  tarball() {
    run(ROOT, "npm", "pack", "--pack-destination", scratch);
    return join(scratch, String(readdirSync(scratch).find((name) => name.endsWith(".tgz"))));
  },
  git: () => `git+${pathToFileURL(ROOT).href.replace(/\/$/, "")}#${run(ROOT, "git", "rev-parse", "HEAD").trim()}`,
};

/**
 * @param {string} folder
 * @param {string} cli
 * @param {string} engine
 * @returns {Promise<void>}
 */
async function checkSite(folder, cli, engine) {
  const settings = { PORT: "0", STANCEBENCH_HOME: join(folder, "home"), STANCEBENCH_DATABASE_ENGINE: engine };
  const site = spawn(cli, ["serve", "--json"], {
    cwd: folder,
    env: { ...env, ...settings },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(site, "exit");
  try {
    const [printed] = await Promise.race([once(site.stdout, "data"), exited]);
    const { url } = JSON.parse(printed);
    ok(url, `The site did not start: ${printed}`);
    const page = await (await fetch(`${url}/tasks/sample-mandates/leaderboard`)).text();
    match(page, /tf.?idf/i);
    for (const path of [/\/_next\/static\/[^"]+\.css/.exec(page)?.[0], "/api/health", "/sign-up"]) {
      equal((await fetch(url + path)).status, 200, path);
    }
  } finally {
    site.kill();
    await exited;
  }
}

/**
 * @param {string} source
 * @returns {Promise<void>}
 */
async function check(source) {
  const install = SOURCES[source];
  ok(install, `Choose from ${Object.keys(SOURCES).join(" and ")}.`);
  const folder = join(scratch, source);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", install());
  const cli = join(folder, "node_modules", ".bin", "stancebench");
  const task = ["--task", "sample-mandates", "--json"];

  /** @type {{ runs: { split: string, predictions: string, scores: { stance: { f1: number } } }[] }} */
  const { runs } = JSON.parse(run(folder, cli, "bench", "--system", "tfidf", ...task));
  const trained = runs.find(({ split }) => split === "test");
  ok(trained && trained.scores.stance.f1 > 0);
  const scored = JSON.parse(run(folder, cli, "score", trained.predictions, "--split", "test", ...task));
  equal(scored.scores.stance.f1, trained.scores.stance.f1);

  writeFileSync(join(folder, "consumer.ts"), CONSUMER.replace("PREDICTIONS", JSON.stringify(trained.predictions)));
  run(folder, join(ROOT, "node_modules", ".bin", "tsc"), "consumer.ts", "--strict", "--module", "nodenext");
  equal(JSON.parse(run(folder, process.execPath, "consumer.js")).scores.stance.f1, trained.scores.stance.f1);

  // PGlite is a dependency that only an installed copy can lack. The other source takes the usual engine.
  await checkSite(folder, cli, source === "tarball" ? "pglite" : "");
  console.log(`Installed from ${source}: bench, score, the library and serve work.`);
}

try {
  for (const source of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES)) await check(source);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
