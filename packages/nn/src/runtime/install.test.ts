// npm, pip and the compiler are stand-ins here. Every test that loads the runtime shows that the real ones work.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { silentProgress } from "@stancebench/core/progress";
import { scratchFolder } from "@stancebench/testing/scratch";
import { afterEach, expect, it, vi } from "vitest";
import { installRuntime, runtimeFolder } from "./install";
import { platformFor } from "./platform";

const scratch = scratchFolder();
const UNPACK = `cd scratch; /bin/mkdir -p wheel/tensorflow wheel/nvidia; for name in ${platformFor("cpu").libraries.join(" ")}; do : > wheel/tensorflow/$name; done`;

afterEach(() => void vi.unstubAllEnvs());

function machine(changes = {}) {
  const cache = mkdtempSync(join(scratch, "cache-"));
  const log = join(cache, "calls");
  writeFileSync(log, "");
  for (const [name, work] of Object.entries({ npm: ":", "c++": ":", python3: UNPACK, ...changes })) {
    const script = `#!/bin/sh\ncase "$*" in *--version) exit;; esac\necho "${name} $*" >> ${log}\n${work}\n`;
    if (work) writeFileSync(join(cache, name), script, { mode: 0o755 });
  }
  vi.stubEnv("PATH", cache);
  return {
    cache,
    install: (build = "cpu", signal?) => installRuntime(cache, build, silentProgress, signal),
    calls: (tool) =>
      readFileSync(log, "utf8")
        .split("\n")
        .filter((line) => line.startsWith(tool)),
    left: () => readdirSync(join(cache, "tensorflow")),
  };
}

it("names each missing tool with its fix, before it downloads anything", async () => {
  const { install, calls, left } = machine({ "c++": "", python3: "" });
  await expect(install()).rejects.toThrow(/needs a C\+\+ compiler: .+\n.*needs Python's pip: .+$/);
  expect([calls("npm"), left()]).toEqual([[], []]);
});

it("builds once for two commands at once", async () => {
  const { install, calls, left } = machine();
  const [first, second] = await Promise.all([install(), install()]);
  expect([second, calls("python3").length, left()]).toEqual([first, 1, [basename(first)]]);
});

it("shows what a tool said when it fails, and leaves nothing", async () => {
  const { install, left } = machine({ python3: "echo 'ERROR: no route to the index' >&2; exit 1" });
  await expect(install()).rejects.toThrow(/Could not download TensorFlow.*\nERROR: no route/);
  expect(left()).toEqual([]);
});

it("stops its download when it is interrupted, and leaves nothing", async () => {
  const { install, calls, left } = machine({ python3: "exec /bin/sleep 600" });
  const controller = new AbortController();
  const outcome = install("cpu", controller.signal).catch((error) => error.name);
  await vi.waitUntil(() => calls("python3").length > 0, 60_000);
  controller.abort();
  expect([await outcome, left()]).toEqual(["AbortError", []]);
});

it("takes over from a command that was killed", async () => {
  const { cache, install, left } = machine();
  const folder = runtimeFolder(cache, "cpu");
  for (const remnant of [".lock", ".unfinished-x/scratch"]) mkdirSync(folder + remnant, { recursive: true });
  utimesSync(`${folder}.lock`, 0, 0);
  expect([await install(), left()]).toEqual([folder, [basename(folder)]]);
});

it.runIf(process.platform === "linux" && process.arch === "x64")(
  "keeps the CUDA build apart from the CPU's",
  async () => {
    const { install, calls } = machine();
    const [cpu, cuda] = [await install("cpu"), await install("cuda")];
    expect(calls("python3").map((call) => / tensorflow==.* nvidia-cudnn-cu12==/.test(call))).toEqual([false, true]);
    expect([cpu, cuda].map((folder) => existsSync(join(folder, "nvidia")))).toEqual([false, true]);
    expect(dirname(cuda)).toBe(dirname(cpu));
  },
);
