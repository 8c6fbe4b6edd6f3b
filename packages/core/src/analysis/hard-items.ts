import type { SubtaskGold } from "../gold";
import { effectiveLabels } from "../metrics/counts";
import type { SubtaskPredictions } from "../predictions";
import type { Subtask } from "../task";
import type { HardItems } from "./models";

const FEWEST_SYSTEMS = 2;
const SHARE_WRONG = 0.9;

/** A copy of another system's labels is no second opinion, and a system with one answer has none. */
function opinionsOf(subtask: Subtask, systems: readonly SubtaskPredictions[]): Int32Array[] {
  const varied = systems
    .map((system) => Int32Array.from(effectiveLabels(subtask, system)))
    .filter((labels) => labels.some((label) => label !== labels[0]));
  return [...new Map(varied.map((labels) => [labels.join(), labels])).values()];
}

/** Items that nine in ten systems get wrong. Those where they agree on another label, likely bad gold, come first. */
export function hardItems(
  subtask: Subtask,
  gold: SubtaskGold,
  systems: readonly SubtaskPredictions[],
  limit = 100,
): HardItems {
  const opinions = opinionsOf(subtask, systems);
  if (opinions.length < FEWEST_SYSTEMS) return { systems: opinions.length, total: 0, items: [] };
  const votesByLabel = new Int32Array(subtask.labels.length);
  const items: HardItems["items"] = [];
  for (const [item, truth] of gold.labels.entries()) {
    votesByLabel.fill(0);
    for (const labels of opinions) votesByLabel[labels[item]!]!++;
    const wrong = opinions.length - votesByLabel[truth]!;
    if (wrong / opinions.length < SHARE_WRONG) continue;
    votesByLabel[truth] = 0;
    const votes = Math.max(...votesByLabel);
    const instead = subtask.labels[votesByLabel.indexOf(votes)]!;
    items.push({ id: gold.ids[item]!, gold: subtask.labels[truth]!, wrong, instead, votes });
  }
  items.sort((a, b) => b.votes - a.votes || b.wrong - a.wrong || (a.id < b.id ? -1 : 1));
  return { systems: opinions.length, total: items.length, items: items.slice(0, limit) };
}
