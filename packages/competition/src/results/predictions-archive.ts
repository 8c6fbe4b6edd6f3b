import { db } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import { csvLines } from "@stancebench/reports/tables/csv";
import { makeZip } from "client-zip";
import { recorder } from "../hosting/audit";
import { findOrganisedTask } from "../tasks/access";
import { everyPart, type Phase, phasesOf } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { StreamedDownload } from "../views/task";
import { visibleBoards } from "./boards";

const BATCH = 500;
const INDEX_HEADER = [
  "submission",
  "phase",
  "team",
  "submitted_at",
  "withdrawn",
  "description",
  "path",
  "options",
  "subtask",
  "part",
  "metric",
  "score",
];

const select = {
  id: true,
  createdAt: true,
  withdrawnAt: true,
  description: true,
  fileName: true,
  options: true,
  uploadDigest: true,
  team: { select: { name: true } },
  scores: { select: { signature: true, subtask: true, values: true } },
} satisfies Prisma.SubmissionSelect;

type Row = Prisma.SubmissionGetPayload<{ select: typeof select }>;

/** Names come from teams, and must not reach outside the folder or trouble any file system. */
function pathPart(text: string): string {
  return text
    .replace(/[^\p{L}\p{N}.-]+/gu, "_")
    .slice(-60)
    .toWellFormed()
    .replace(/^\.+|\.+$/g, "_");
}

async function* submissionsOf({ id: phaseId }: Phase): AsyncGenerator<Row> {
  for (let after = ""; ; ) {
    const rows: Row[] = await db().submission.findMany({
      where: { phaseId, id: { gt: after } },
      select,
      orderBy: { id: "asc" },
      take: BATCH,
    });
    yield* rows;
    if (rows.length < BATCH) return;
    after = rows.at(-1)!.id;
  }
}

function indexLines(phase: Phase, row: Row, path: string): string {
  const about = [
    row.id,
    phase.slug,
    row.team.name,
    row.createdAt.toISOString(),
    String(row.withdrawnAt !== null),
    row.description,
    path,
    JSON.stringify(row.options),
  ];
  const scores = everyPart(phase).flatMap(({ part, signature }) =>
    row.scores
      .filter((score) => score.signature === signature)
      .flatMap(({ subtask, values }) =>
        Object.entries(values as Record<string, number>).map((score) => [subtask, part, ...score]),
      ),
  );
  return csvLines((scores.length > 0 ? scores : [["", "", "", ""]]).map((score) => [...about, ...score]));
}

async function* archiveFiles(
  taskId: string,
  only: Set<string | undefined> | undefined,
): AsyncGenerator<{ name: string; input: Uint8Array | Blob; lastModified?: Date }> {
  const index = [csvLines([INDEX_HEADER])];
  for (const phase of await phasesOf(taskId)) {
    for await (const row of submissionsOf(phase)) {
      if (only && !only.has(row.id)) continue;
      const name = `${phase.slug}/${pathPart(row.team.name)}/${row.id}-${pathPart(row.fileName)}`;
      const { bytes } = await db().upload.findUniqueOrThrow({ where: { digest: row.uploadDigest } });
      index.push(indexLines(phase, row, name));
      yield { name, input: bytes, lastModified: row.createdAt };
    }
  }
  yield { name: "submissions.csv", input: new Blob(index) };
}

/** The files as they were sent, with a table of their scores. It is streamed, one file at a time. */
export async function predictionsArchive(
  viewer: Viewer,
  taskId: string,
  which: "all" | "ranked",
): Promise<StreamedDownload | undefined> {
  if (!(await findOrganisedTask(viewer, taskId))) return undefined;
  const ranked = async (): Promise<Set<string | undefined>> =>
    new Set(
      (await visibleBoards(viewer, taskId)).flatMap(({ entries }) => entries.map(({ submissionId }) => submissionId)),
    );
  const files = archiveFiles(taskId, which === "ranked" ? await ranked() : undefined);
  await recorder(db(), viewer, taskId)("export-predictions", `Downloaded ${which} predictions`);
  return { name: `${taskId}-predictions.zip`, stream: makeZip(files) };
}
