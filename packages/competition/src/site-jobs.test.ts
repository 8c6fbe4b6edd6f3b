import { db } from "@stancebench/db/client";
import { expect, it, vi } from "vitest";
import { updateRankRanges } from "./boards/rank-ranges";
import { RANKING_JOB } from "./boards/ranking-job";
import { SITE_JOBS } from "./site-jobs";
import { phasesOf } from "./tasks/phases";
import { installQuiz, useDatabase } from "./testing/fixture";

vi.mock("./boards/rank-ranges");
useDatabase();

it("ranks a board again only if it changed while it was being ranked", async () => {
  await installQuiz("quiz");
  const [{ id: phaseId }] = await phasesOf("quiz");
  const queued = () => db().$queryRaw`SELECT task_identifier AS name FROM graphile_worker.jobs`;
  await SITE_JOBS[RANKING_JOB]({ phaseId });
  expect(await queued()).toEqual([]);
  vi.mocked(updateRankRanges).mockImplementationOnce(async () => {
    await db().phase.updateMany({ data: { finalRevision: { increment: 1 } } });
  });
  await SITE_JOBS[RANKING_JOB]({ phaseId });
  expect(await queued()).toEqual([{ name: RANKING_JOB }]);
});
