import type { Contest } from "./contest";

/**
 * Adds teams, and copies the real submissions among them until the board has `submissions`. Uploading that many would
 * take an hour. A team's copies come from a few of the originals, so that its best is its own.
 */
export async function grow({ database }: Contest, teams: number, submissions: number): Promise<void> {
  const real = { team: { kind: "team" } } as const;
  const added = teams - (await database.team.count({ where: real.team }));
  const originals = await database.submission.count({ where: real });
  const [statement] = await database.$queryRaw<{ submission: string; score: string }[]>`
    SELECT
      string_agg(quote_ident(column_name), ',') FILTER (WHERE table_name = 'Submission') AS submission,
      string_agg(quote_ident(column_name), ',') FILTER (WHERE table_name = 'Score') AS score
    FROM information_schema.columns
    WHERE column_name NOT IN ('id', 'submissionId', 'teamId', 'createdAt', 'submittedAt')`;
  const { submission, score } = statement!;
  const copies = `(
    SELECT 'copy-' || n AS "copyId", 'added-' || n % ${added} AS "copyTeam", original.id AS "originalId",
      now() - interval '30 days' + n * interval '20 seconds' AS "copyAt"
    FROM generate_series(1, ${submissions - originals}) n
    JOIN (SELECT id, row_number() OVER (ORDER BY id) - 1 AS place FROM "Submission" WHERE id NOT LIKE 'copy-%' AND "userId" IS NOT NULL) original
      ON place = (n % ${added} + n / ${added} % 3) % ${originals}
  ) copies`;
  for (const sql of [
    "ANALYZE",
    `INSERT INTO "Team" (id, name, "nameKey")
     SELECT 'added-' || n, 'Added team ' || n, 'addedteam' || n FROM generate_series(0, ${added - 1}) n`,
    `INSERT INTO "Registration" ("taskId", "teamId", status)
     SELECT "taskId", id, 'approved' FROM "Team",
       (SELECT DISTINCT "taskId" FROM "Registration" JOIN "Team" ON id = "teamId" WHERE kind = 'team') entered
     WHERE id LIKE 'added-%'`,
    `INSERT INTO "Submission" (id, "teamId", "createdAt", ${submission})
     SELECT "copyId", "copyTeam", "copyAt", ${submission} FROM ${copies} JOIN "Submission" ON id = "originalId"`,
    `INSERT INTO "Score" ("submissionId", "teamId", "submittedAt", ${score})
     SELECT "copyId", "copyTeam", "copyAt", ${score} FROM ${copies} JOIN "Score" ON "submissionId" = "originalId"`,
    'UPDATE "Phase" SET revision = revision + 1',
    // A site that grew over weeks would have had this done in the background.
    "VACUUM ANALYZE",
  ]) {
    await database.$executeRawUnsafe(sql);
  }
}
