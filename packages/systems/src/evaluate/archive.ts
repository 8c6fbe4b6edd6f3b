import { mkdir, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { BadModel } from "@stancebench/core/model-spec";
import { formatCount, listed } from "@stancebench/core/wording";
import { MODEL_FILES, WEIGHT_FILES } from "@stancebench/tasks/hub/models";
import { HEAD_FILE } from "../transformer/saved-model";
import { type Member, membersOf } from "./archive-members";

const MAX_MEMBERS = 10_000;
/** Files that are passed over, such as a trainer's checkpoints, may come to this many times the limit. */
const SPARE = 8;

export function tooLarge(what: string, maxBytes: number): BadModel {
  return new BadModel(`${what} is larger than the limit of ${formatCount(Math.round(maxBytes / 2 ** 20))} MiB.`);
}

async function listMembers(archive: string, maxBytes: number): Promise<Member[]> {
  const members: Member[] = [];
  let bytes = 0;
  for await (const member of membersOf(archive)) {
    bytes += member.bytes;
    if (bytes > SPARE * maxBytes) throw tooLarge("Unpacked, the archive", maxBytes);
    if (members.push(member) > MAX_MEMBERS) {
      throw new BadModel(`The archive has over ${formatCount(MAX_MEMBERS)} files. Pack the model's folder alone.`);
    }
  }
  return members;
}

/** The outermost folder with a config.json. A bench run has one for each subtask. */
function modelFolderIn(members: readonly Member[], subtask: string): string {
  const configs = members.map(({ path }) => posix.normalize(path)).filter((path) => /(^|\/)config\.json$/.test(path));
  const depth = (path: string): number => path.split("/").length;
  const least = Math.min(...configs.map(depth));
  const folders = [...new Set(configs.filter((path) => depth(path) === least).map(posix.dirname))];
  const chosen = folders.length === 1 ? folders : folders.filter((folder) => posix.basename(folder) === subtask);
  if (chosen.length === 1) return chosen[0]!;
  throw new BadModel(
    folders.length === 0
      ? "The archive holds no config.json. Pack the whole folder that save_pretrained wrote."
      : `The archive holds several models (${listed(folders.slice(0, 5)).slice(0, 300)}). Pack just one.`,
  );
}

/** By their places in the archive: the names of the files to unpack. */
function chooseFiles(members: readonly Member[], subtask: string, maxBytes: number): Map<number, string> {
  const folder = modelFolderIn(members, subtask);
  const paths = members.map(({ path }) => posix.normalize(path));
  const placeOf = (name: string): number => paths.lastIndexOf(posix.join(folder, name));
  const spareWeights = WEIGHT_FILES.filter((name) => placeOf(name) >= 0).slice(1);
  const names = [...MODEL_FILES, HEAD_FILE].filter((name) => placeOf(name) >= 0 && !spareWeights.includes(name));
  const link = names.find((name) => members[placeOf(name)]!.isLink);
  if (link) throw new BadModel(`${link} is only a link in the archive. Pack the files themselves, as tar -h does.`);
  const bytes = names.reduce((sum, name) => sum + members[placeOf(name)]!.bytes, 0);
  if (bytes > maxBytes) throw tooLarge("Unpacked, the model", maxBytes);
  return new Map(names.map((name) => [placeOf(name), name]));
}

/** Writes a model's known files into `folder`, under names of ours. Nothing else in the archive reaches the disk. */
export async function unpackModel(archive: string, folder: string, subtask: string, maxBytes: number): Promise<void> {
  await mkdir(folder, { recursive: true });
  try {
    const files = chooseFiles(await listMembers(archive, maxBytes), subtask, maxBytes);
    let place = 0;
    for await (const member of membersOf(archive)) {
      const name = files.get(place++);
      if (name) await writeFile(join(folder, name), member.content());
    }
  } catch (error) {
    if (error instanceof BadModel || "syscall" in (error as Error)) throw error;
    const cause = (error as Error).message.slice(0, 200).split(/\.(?: |$)/)[0];
    throw new BadModel(`The archive is damaged or cut short (${cause}). Pack it again.`);
  }
}
