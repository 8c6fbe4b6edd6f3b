import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { Failure } from "@stancebench/core/errors";
import type { Progress } from "@stancebench/core/progress";
import { lock } from "proper-lockfile";
import { NPM_PACKAGES, type Platform, platformFor, TENSORFLOW_VERSION, TFJS_PACKAGE } from "./platform";
import { checkPrerequisites } from "./prerequisites";
import { LOADER_SOURCE, SESSION_OPTIONS_FLAG, SESSION_OPTIONS_SOURCE } from "./shims";

export const LOADER_FILE = "loader.node";
export const LIBRARY_FOLDER = "lib";

const PACKAGE_FOLDER = join("node_modules", TFJS_PACKAGE);
// Where the package looks for its binding. Node-API 8 is the same in every Node that we support.
const BINDING_FILE = join(PACKAGE_FOLDER, "lib", "napi-v8", "tfjs_binding.node");
const COMPILER_FLAGS = ["-std=c++17", "-O1", "-w", "-shared", "-fPIC", "-DNAPI_VERSION=8"];
const NODE_HEADERS = "-Inode_modules/node-api-headers/include";

/** Named after all that goes into it, so that a release with another recipe never loads a stale build. */
export function runtimeFolder(cache: string): string {
  const recipe = JSON.stringify([process.platform, process.arch, NPM_PACKAGES, LOADER_SOURCE, SESSION_OPTIONS_SOURCE]);
  const digest = createHash("sha256").update(recipe).digest("hex").slice(0, 8);
  return join(cache, "tensorflow", `${TENSORFLOW_VERSION}-${digest}`);
}

async function run(folder: string, purpose: string, command: string, args: readonly string[]): Promise<void> {
  try {
    // pip unpacks in the temporary folder, which is often a small one.
    const env = { ...process.env, TMPDIR: join(folder, "scratch") };
    await promisify(execFile)(command, args, { cwd: folder, env, maxBuffer: 2 ** 26 });
  } catch (error) {
    const { stderr, message } = error as Error & { stderr?: string };
    const lastLines = (stderr || message).trim().split("\n").slice(-6).join("\n");
    throw new Failure(`Could not ${purpose}. ${command} said:\n${lastLines}\nPut that right, and run this again.`);
  }
}

async function fetchTensorFlow(folder: string, { wheel, libraries }: Platform): Promise<void> {
  await run(folder, "download TensorFlow", "python3", [
    ...["-m", "pip", "install", "--no-deps", "--no-compile", "--no-cache-dir", "--target", "scratch/wheel"],
    // None of the wheel's Python runs, so the version of the user's Python does not matter.
    ...["--only-binary", ":all:", "--python-version", "3.12", `${wheel}==${TENSORFLOW_VERSION}`],
  ]);
  await mkdir(join(folder, LIBRARY_FOLDER));
  for (const name of libraries) {
    await rename(join(folder, "scratch/wheel/tensorflow", name), join(folder, LIBRARY_FOLDER, name));
  }
}

async function fetchTensorFlowJs(folder: string): Promise<void> {
  await writeFile(join(folder, "package.json"), '{ "private": true }\n');
  await run(folder, "download TensorFlow.js", "npm", [
    ...["install", "--prefix", ".", "--no-global", "--ignore-scripts", "--no-audit", "--no-fund", ...NPM_PACKAGES],
  ]);
}

async function compileBinding(folder: string, { libraries, linkerFlags }: Platform): Promise<void> {
  await writeFile(join(folder, "scratch/loader.cc"), LOADER_SOURCE);
  await writeFile(join(folder, "scratch/session.cc"), SESSION_OPTIONS_SOURCE);
  await mkdir(dirname(join(folder, BINDING_FILE)), { recursive: true });
  const compile = (args: readonly string[]): Promise<void> =>
    run(folder, "compile TensorFlow.js's binding", "c++", [...COMPILER_FLAGS, NODE_HEADERS, ...args, ...linkerFlags]);
  await compile(["scratch/loader.cc", "-o", LOADER_FILE]);
  await compile([
    ...[SESSION_OPTIONS_FLAG, "-Iscratch/wheel/tensorflow/include", "-o", BINDING_FILE, "scratch/session.cc"],
    ...["tfjs_backend.cc", "tfjs_binding.cc"].map((name) => join(PACKAGE_FOLDER, "binding", name)),
    ...libraries.map((name) => join(LIBRARY_FOLDER, name)),
  ]);
}

async function build(folder: string, platform: Platform, progress: Progress): Promise<void> {
  const stages = [
    ["downloading TensorFlow.js with npm", fetchTensorFlowJs],
    [`downloading ${platform.wheel} ${TENSORFLOW_VERSION} with pip`, fetchTensorFlow],
    ["compiling the binding", compileBinding],
  ] as const;
  const step = progress.start("Setting up TensorFlow, once", { total: stages.length });
  await mkdir(join(folder, "scratch"), { recursive: true });
  for (const [done, [detail, stage]] of stages.entries()) {
    step.update(done, detail);
    await stage(folder, platform);
  }
  await rm(join(folder, "scratch"), { recursive: true });
  step.finish(`TensorFlow ${TENSORFLOW_VERSION} is ready`);
}

/** Returns the runtime's folder, which exists only when it is complete. One process builds it while others wait. */
export async function installRuntime(cache: string, progress: Progress): Promise<string> {
  const folder = runtimeFolder(cache);
  if (existsSync(folder)) return folder;

  const platform = platformFor();
  await mkdir(dirname(folder), { recursive: true });
  checkPrerequisites(platform, dirname(folder));
  if (existsSync(`${folder}.lock`)) progress.note("Waiting for another process that is setting up TensorFlow.");
  const retries = { forever: true, minTimeout: 500, maxTimeout: 500 };
  const release = await lock(folder, { realpath: false, stale: 30_000, retries });
  const unfinished = `${folder}.unfinished`;
  try {
    if (existsSync(folder)) return folder;
    await rm(unfinished, { recursive: true, force: true });
    await build(unfinished, platform, progress);
    await rename(unfinished, folder);
    return folder;
  } finally {
    await rm(unfinished, { recursive: true, force: true });
    await release();
  }
}
