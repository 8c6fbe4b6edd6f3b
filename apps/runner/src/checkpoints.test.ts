import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { folderStore } from "@stancebench/competition/files/folder";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it } from "vitest";
import { FolderMirror } from "./checkpoints";

const scratch = scratchFolder();
const { signal } = new AbortController();

async function training() {
  const root = mkdtempSync(join(scratch, "x-"));
  const store = folderStore(join(root, "store"));
  const open = (name, through = store) => new FolderMirror(join(root, name), through, "checkpoints/");
  const job = { files: [] };
  const commit = async (files) => !!Object.assign(job, { files });
  async function checkpoint(step) {
    await writeAtomically(join(root, "here", `state-${step}`, "weights"), `weights ${step}`);
    await writeAtomically(join(root, "here", "record"), `${step}`);
    rmSync(join(root, "here", `state-${step - 1}`), { recursive: true, force: true });
  }
  async function resumedElsewhere() {
    if (!(await open("there").restore(job.files))) return undefined;
    const step = readFileSync(join(root, "there", "record"), "utf8");
    return readFileSync(join(root, "there", `state-${step}`, "weights"), "utf8");
  }
  await checkpoint(1);
  return { root, store, open, job, commit, checkpoint, resumedElsewhere };
}

it("sends only what has changed, drops what is stale, and leaves the lock behind", async () => {
  const { root, store, open, job, commit, checkpoint, resumedElsewhere } = await training();
  for (const name of ["vocabulary", ".lock"]) await writeAtomically(join(root, "here", name), name);
  const mirror = open("here");
  await mirror.save(commit, signal);
  const vocabulary = job.files.find(({ path }) => path === "vocabulary");
  await checkpoint(2);
  await mirror.save(commit, signal);
  expect(job.files).toContainEqual(vocabulary);
  expect(await store.list("checkpoints/")).toHaveLength(3);
  expect(await resumedElsewhere()).toBe("weights 2");
});

it("copies one moment, though training moves on during the upload", async () => {
  const { store, open, commit, checkpoint, resumedElsewhere } = await training();
  async function write(key, content) {
    await store.write(key, content);
    await checkpoint(2);
  }
  await open("here", { ...store, write }).save(commit, signal);
  expect(await resumedElsewhere()).toBe("weights 1");
});

it("leaves the last copy whole when the job is no longer its own", async () => {
  const { store, open, commit, checkpoint, resumedElsewhere } = await training();
  const mirror = open("here");
  await mirror.save(commit, signal);
  await checkpoint(2);
  await mirror.save(async () => false, signal);
  expect(await store.list("checkpoints/")).toHaveLength(2);
  expect(await resumedElsewhere()).toBe("weights 1");
});

it("starts from nothing if the store has lost a file", async () => {
  const { root, store, open, job, commit, resumedElsewhere } = await training();
  await open("here").save(commit, signal);
  await store.remove(job.files.at(-1).key);
  expect(await resumedElsewhere()).toBeUndefined();
  expect(existsSync(join(root, "there"))).toBe(false);
});

it("gives up quietly if the job ends as an upload begins", async () => {
  const { store, open, commit } = await training();
  await expect(open("here").save(commit, AbortSignal.abort())).rejects.toThrow("aborted");
  expect(await store.list("checkpoints/")).toEqual([]);
});
