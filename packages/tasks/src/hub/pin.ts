import { Failure } from "@stancebench/core/errors";
import { BadModel } from "@stancebench/core/model-spec";
import { silentProgress } from "@stancebench/core/progress";
import { type HubContext, Repository } from "./files";
import { NotOnHub } from "./refusal";
import { readHubSettings } from "./settings";

const ANSWER_WITHIN_MS = 20_000;

export interface PinnedModel {
  repo: string;
  commit: string;
}

/** `owner/model`, `owner/model@revision`, or the address of the model's page on the configured hub. */
export function parseHubName(name: string, endpoint: string): { repo: string; revision?: string } {
  const text = name.trim();
  const onPage = text.startsWith(`${endpoint}/`);
  const id = onPage ? text.slice(endpoint.length + 1).replace(/\/$/, "") : text;
  const [repo = "", ...revision] = id.split(onPage ? /(?<=\/.+)\/(?:tree|commit)\// : "@");
  return { repo, revision: revision.length > 0 ? revision.join("@") : undefined };
}

/** The commit that a name stands for now. It asks the hub and not the cache, and never takes a name for a folder. */
export async function pinModel(
  name: string,
  { signal = AbortSignal.timeout(ANSWER_WITHIN_MS), hub = readHubSettings() }: Omit<HubContext, "progress"> = {},
): Promise<PinnedModel> {
  const { repo, revision } = parseHubName(name, hub.endpoint);
  try {
    const repository = new Repository({ repo, revision }, { progress: silentProgress, signal, hub, patience: 2 });
    return { repo, commit: await repository.latestCommit("config.json") };
  } catch (error) {
    if (error instanceof NotOnHub) throw new BadModel(error.reason);
    if ((error as Error).name !== "TimeoutError") throw error;
    throw new Failure(`${hub.endpoint} did not answer in time. Try again later.`);
  }
}
