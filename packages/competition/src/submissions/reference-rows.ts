import { randomUUID } from "node:crypto";
import { Failure } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { sha256 } from "../secrets";
import type { Phase } from "../tasks/phases";
import { nameKey, teamName } from "../teams/names";
import { scoreAndStore, storeSubmission } from "./store";

/** Starts the ids of the rows that came with this release, as against those that `bench --submit` added. */
const SHIPPED = "shipped-";

export interface Reference {
  /** The row's name on the board. */
  name: string;
  note?: string;
  file: NamedBytes;
  /** The bench run's record. */
  run?: object;
}

/** The same file under the same name is the same submission, so loading it again adds nothing. */
function referenceId(phase: Phase, { name, file }: Reference): string {
  return sha256([phase.taskId, phase.slug, name, sha256(file.bytes)].join("\n")).slice(0, 24);
}

async function referenceTeamId(typed: string): Promise<string> {
  const name = teamName(typed);
  const key = { kind: "reference", nameKey: nameKey(name) } as const;
  await db().team.createMany({ data: { id: randomUUID(), name, ...key }, skipDuplicates: true });
  return (await db().team.findUniqueOrThrow({ where: { kind_nameKey: key } })).id;
}

/** Takes a system's predictions along the road of any upload. No team's request can reach this. */
export async function addReference(phase: Phase, reference: Reference, prefix = ""): Promise<string> {
  const { name, note, file, run } = reference;
  const id = prefix + referenceId(phase, reference);
  if ((await db().submission.count({ where: { id } })) > 0) return id;
  const teamId = await referenceTeamId(name);
  const refusal = await scoreAndStore(phase, { file, options: {}, teamId }, async (transaction, current, scored) => {
    // Another process on this database may have got there first.
    if ((await transaction.submission.count({ where: { id } })) > 0) return;
    const data = { taskId: phase.taskId, teamId, status: "approved" } as const;
    await transaction.registration.createMany({ data, skipDuplicates: true });
    const submission = { id, teamId, file, options: {}, description: note, run, createdAt: new Date() };
    await storeSubmission(transaction, current, submission, scored);
  });
  if (refusal) throw new Failure(`${name}'s ${file.name} was refused. ${refusal.problems[0]!.message}`);
  return id;
}

/** Adds this release's baselines, and withdraws those of earlier releases that it no longer has. */
export async function replaceShippedReferences(phase: Phase, references: Reference[]): Promise<void> {
  const ids: string[] = [];
  for (const reference of references) ids.push(await addReference(phase, reference, SHIPPED));
  await db().$transaction([
    db().submission.updateMany({
      where: { id: { in: ids }, withdrawnByOrganiser: false },
      data: { withdrawnAt: null },
    }),
    db().submission.updateMany({
      where: {
        phaseId: phase.id,
        team: { kind: "reference" },
        id: { startsWith: SHIPPED, notIn: ids },
        withdrawnAt: null,
      },
      data: { withdrawnAt: new Date() },
    }),
    db().phase.update({ where: { id: phase.id }, data: { revision: { increment: 1 } } }),
  ]);
}
