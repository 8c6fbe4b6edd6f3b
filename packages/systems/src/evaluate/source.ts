import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { BadModel } from "@stancebench/core/model-spec";
import type { HubContext } from "@stancebench/tasks/hub/files";
import { MODEL_FILES, type ModelFiles, openHubModel, WEIGHT_FILES } from "@stancebench/tasks/hub/models";
import { type PinnedModel, parseHubName } from "@stancebench/tasks/hub/pin";
import { NotOnHub } from "@stancebench/tasks/hub/refusal";
import { readHubSettings } from "@stancebench/tasks/hub/settings";
import { tooLarge, unpackModel } from "./archive";

/** The largest vocabularies take a quarter of this. */
const MAX_TEXT_BYTES = 64 * 2 ** 20;

export type ModelSource =
  /** A submission: it is downloaded into the scratch folder, and never fills the usual cache. */
  | PinnedModel
  /** A user's own choice, through the usual cache. */
  | { hubName: string }
  | { archive: string }
  | { folder: string };

export type OpenModel = Pick<ModelFiles, "folder" | "fetchWeights">;

interface Room {
  scratch: string;
  maxBytes: number;
  subtask: string;
}

async function openSubmitted({ repo, commit }: PinnedModel, room: Room, context: HubContext): Promise<OpenModel> {
  const blame = (error: unknown): never => {
    throw error instanceof NotOnHub ? new BadModel(error.reason) : error;
  };
  const hub = { ...(context.hub ?? readHubSettings()), cache: join(room.scratch, "hub") };
  const model = await openHubModel({ repo, revision: commit }, { ...context, hub, maxBytes: room.maxBytes }).catch(
    blame,
  );
  return { folder: model.folder, fetchWeights: (...further) => model.fetchWeights(...further).catch(blame) };
}

async function open(source: ModelSource, room: Room, context: HubContext): Promise<OpenModel> {
  if ("repo" in source) return openSubmitted(source, room, context);
  if ("hubName" in source) {
    return openHubModel(parseHubName(source.hubName, (context.hub ?? readHubSettings()).endpoint), context);
  }
  const folder = "folder" in source ? resolve(source.folder) : resolve(room.scratch, "model");
  if ("archive" in source) await unpackModel(source.archive, folder, room.subtask, room.maxBytes);
  return { folder, fetchWeights: async () => {} };
}

/** Brings a model's configuration and tokenizer to hand. A hub's weights wait until those have been checked. */
export async function openModel(source: ModelSource, room: Room, context: HubContext): Promise<OpenModel> {
  const model = await open(source, room, context);
  for (const name of MODEL_FILES) {
    const limit = WEIGHT_FILES.includes(name) ? room.maxBytes : MAX_TEXT_BYTES;
    if ((statSync(join(model.folder, name), { throwIfNoEntry: false })?.size ?? 0) > limit) throw tooLarge(name, limit);
  }
  return model;
}
