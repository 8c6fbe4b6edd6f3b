import type { Transaction } from "@stancebench/db/client";
import { readStandings, WHOLE_BOARD, withRanks } from "../boards/standings";
import { everyPart, phasesOf } from "../tasks/phases";
import type { Move } from "../views/correction";

/** By board and team. */
export type Places = Map<string, Omit<Move, "from" | "to"> & { place: Move["from"] }>;

/** Where every entry stands on every board of a split. */
export async function readPlaces(transaction: Transaction, taskId: string, splitName: string): Promise<Places> {
  const places: Places = new Map();
  const phases = (await phasesOf(taskId, transaction)).filter((phase) => phase.splitName === splitName);
  for (const phase of phases.flatMap(everyPart)) {
    for (const { id: subtask, metrics } of phase.task.subtasks) {
      for (const { team, teamId, rank, values } of withRanks(
        await readStandings(phase, subtask, WHOLE_BOARD, transaction),
      )) {
        const entry = { phase: phase.slug, subtask, part: phase.part, team, teamId };
        places.set(JSON.stringify(entry), { ...entry, place: { rank, score: values[metrics[0]!.id]! } });
      }
    }
  }
  return places;
}

/** In the new boards' order, then those who left them. */
export function movesBetween(before: Places, after: Places): Move[] {
  return [...new Map([...after, ...before])].flatMap(([key, { place: _, ...entry }]) => {
    const [from, to] = [before.get(key)?.place, after.get(key)?.place];
    return from?.rank === to?.rank && from?.score === to?.score ? [] : { ...entry, from, to };
  });
}
