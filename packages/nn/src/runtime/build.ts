import { execFile } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { Failure } from "@stancebench/core/errors";
import type { Progress } from "@stancebench/core/progress";
import { NPM_PACKAGES, type Platform, TENSORFLOW_VERSION, TFJS_PACKAGE } from "./platform";
import { LOADER_SOURCE, SESSION_OPTIONS_FLAG, SESSION_OPTIONS_SOURCE } from "./shims";

export const LOADER_FILE = "loader.node";
export const LIBRARY_FOLDER = "lib";
/** Beside the libraries' folder, which is where they look for it. */
export const CUDA_FOLDER = "nvidia";

const PACKAGE_FOLDER = join("node_modules", TFJS_PACKAGE);
// Where the package looks for its binding. Node-API 8 is the same in every Node that we support.
const BINDING_FILE = join(PACKAGE_FOLDER, "lib", "napi-v8", "tfjs_binding.node");
const COMPILER_FLAGS = ["-std=c++17", "-O1", "-w", "-shared", "-fPIC", "-DNAPI_VERSION=8"];
const NODE_HEADERS = "-Inode_modules/node-api-headers/include";

interface Site {
  folder: string;
  platform: Platform;
  signal?: AbortSignal;
}

async function run({ folder, signal }: Site, purpose: string, command: string, args: string[]): Promise<void> {
  // pip unpacks in the temporary folder, which is often a small one.
  const env = { ...process.env, TMPDIR: join(folder, "scratch") };
  const running = promisify(execFile)(command, args, { cwd: folder, env, maxBuffer: 2 ** 26 });
  // Unlike execFile's own signal, this waits for the tool to end, so that its folder can then be removed.
  const stop = (): boolean => running.child.kill();
  signal?.addEventListener("abort", stop);
  try {
    await running;
  } catch (error) {
    signal?.throwIfAborted();
    const { stderr, message } = error as Error & { stderr?: string };
    const lastLines = (stderr || message).trim().split("\n").slice(-6).join("\n");
    throw new Failure(`Could not ${purpose}. ${command} said:\n${lastLines}\nPut that right, and run this again.`);
  } finally {
    signal?.removeEventListener("abort", stop);
  }
  signal?.throwIfAborted();
}

async function fetchTensorFlow(site: Site): Promise<void> {
  const { folder, platform } = site;
  await run(site, "download TensorFlow", "python3", [
    ...[
      "-m",
      "pip",
      "install",
      "--no-deps",
      "--no-compile",
      "--no-cache-dir",
      "--no-user",
      "--target",
      "scratch/wheel",
    ],
    // None of the wheel's Python runs, so the version of the user's Python does not matter.
    ...["--only-binary", ":all:", "--python-version", "3.12", `${platform.wheel}==${TENSORFLOW_VERSION}`],
    ...platform.cudaPackages,
  ]);
  await mkdir(join(folder, LIBRARY_FOLDER));
  for (const name of platform.libraries) {
    await rename(join(folder, "scratch/wheel/tensorflow", name), join(folder, LIBRARY_FOLDER, name));
  }
  if (platform.cudaPackages.length > 0) await rename(join(folder, "scratch/wheel/nvidia"), join(folder, CUDA_FOLDER));
}

async function fetchTensorFlowJs(site: Site): Promise<void> {
  await writeFile(join(site.folder, "package.json"), '{ "private": true }\n');
  await run(site, "download TensorFlow.js", "npm", [
    ...["install", "--prefix", ".", "--no-global", "--ignore-scripts", "--no-audit", "--no-fund", ...NPM_PACKAGES],
  ]);
}

async function compileBinding(site: Site): Promise<void> {
  const { folder, platform } = site;
  await writeFile(join(folder, "scratch/loader.cc"), LOADER_SOURCE);
  await writeFile(join(folder, "scratch/session.cc"), SESSION_OPTIONS_SOURCE);
  await mkdir(dirname(join(folder, BINDING_FILE)), { recursive: true });
  const compile = (args: string[]): Promise<void> =>
    run(site, "compile TensorFlow.js's binding", "c++", [
      ...COMPILER_FLAGS,
      NODE_HEADERS,
      ...args,
      ...platform.linkerFlags,
    ]);
  await compile(["scratch/loader.cc", "-o", LOADER_FILE]);
  await compile([
    ...[SESSION_OPTIONS_FLAG, "-Iscratch/wheel/tensorflow/include", "-o", BINDING_FILE, "scratch/session.cc"],
    ...["tfjs_backend.cc", "tfjs_binding.cc"].map((name) => join(PACKAGE_FOLDER, "binding", name)),
    ...platform.libraries.map((name) => join(LIBRARY_FOLDER, name)),
  ]);
}

/** pip draws no bar into a pipe, but its downloads can be watched as they grow. */
function bytesFromPip(scratch: string): number {
  try {
    return readdirSync(scratch)
      .filter((name) => name.startsWith("pip-unpack-"))
      .flatMap((name) => readdirSync(join(scratch, name)).map((file) => statSync(join(scratch, name, file)).size))
      .reduce((sum, size) => sum + size, 0);
  } catch {
    // pip has just removed them.
    return 0;
  }
}

function isUnpacking(scratch: string): boolean {
  const targets = readdirSync(scratch).filter((name) => name.startsWith("pip-target-"));
  return targets.some((name) => existsSync(join(scratch, name, "lib")));
}

/** Fills an empty folder with TensorFlow.js, native TensorFlow and the binding between them. */
export async function buildRuntime(site: Site, progress: Progress): Promise<void> {
  const { wheel, cudaPackages } = site.platform;
  const stages = [
    ["Fetching TensorFlow.js with npm", fetchTensorFlowJs],
    [`Fetching ${wheel}${cudaPackages.length > 0 ? " and CUDA" : ""} with pip`, fetchTensorFlow],
    ["Compiling the binding", compileBinding],
  ] as const;
  const scratch = join(site.folder, "scratch");
  await mkdir(scratch);
  for (const [at, [label, stage]] of stages.entries()) {
    const step = progress.start(`${at + 1}/${stages.length} ${label}`, { unit: "bytes" });
    const ticking = setInterval(() => step.update(bytesFromPip(scratch), isUnpacking(scratch) ? "unpacking" : ""), 500);
    await stage(site).finally(() => clearInterval(ticking));
    step.finish();
  }
  await rm(scratch, { recursive: true });
}
