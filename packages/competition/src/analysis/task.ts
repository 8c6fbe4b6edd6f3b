import { hardItems as findHardItems } from "@stancebench/core/analysis/hard-items";
import type { HardItems, Overlap } from "@stancebench/core/analysis/models";
import { findOverlap } from "@stancebench/core/analysis/overlap";
import { boardVersion, readPredictions, readStandings, WHOLE_BOARD } from "../boards/standings";
import { memo } from "../memo";
import { canReadItems } from "../tasks/access";
import { findSplit } from "../tasks/downloads";
import { goldOfPart, storedItems } from "../tasks/gold-store";
import { chooseSubtask, findAnalysedPhase } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { HardItemsView } from "../views/analysis";
import type { BoardAddress, PhaseAddress } from "../views/board";
import type { PageQuery } from "../views/paging";
import { pageWithTexts } from "./texts";

const hardest = memo<HardItems>(32);
const overlaps = memo<Overlap>(32);

/** The items that nearly every entry on the board gets wrong. */
export async function hardItems(
  viewer: Viewer,
  address: BoardAddress,
  query: PageQuery = {},
): Promise<HardItemsView | undefined> {
  const phase = await findAnalysedPhase(viewer, address);
  if (!phase) return undefined;
  const subtask = chooseSubtask(phase.task, address.subtask);
  const { systems, items } = await hardest([boardVersion(phase), subtask.id].join(), async () => {
    const ids = (await readStandings(phase, subtask.id, WHOLE_BOARD)).map(({ submissionId }) => submissionId);
    const predictions = (await readPredictions(phase, subtask.id, ids)).map((entry) => entry.predictions);
    const gold = (await goldOfPart(phase)).subtasks[subtask.id]!;
    return findHardItems(subtask, gold, predictions, gold.ids.length);
  });
  const page = await pageWithTexts(viewer, phase, items, query);
  return page && { systems, ...page };
}

/** The texts that a phase's split shares with the training split. */
export async function taskOverlap(viewer: Viewer, address: PhaseAddress): Promise<Overlap | undefined> {
  const phase = await findAnalysedPhase(viewer, address);
  const train = phase && (await findSplit(viewer, address.task, "train"));
  if (!train?.labels || !(await canReadItems(viewer, phase!))) return undefined;
  return overlaps([train.goldId, phase!.goldId].join(), async () =>
    findOverlap(await storedItems(train.goldId), await storedItems(phase!.goldId)),
  );
}
