import { db } from "@stancebench/db/client";
import type { Runner } from "@stancebench/db/generated/client";
import type { Viewer } from "../viewer";
import type { OfferedSystem, RunnerView, SlotView } from "../views/job";

const REMEMBERED_MS = 7 * 86_400_000;

export interface RunnerFacts extends Pick<Runner, "id" | "name" | "version" | "pools"> {
  slots: SlotView[];
  noGpu?: string;
  systems: OfferedSystem[];
}

/** It also enrols the runner, so one whose row went with a restored backup comes back. */
export async function heartbeat(facts: RunnerFacts, leaseSeconds: number): Promise<void> {
  const { id, name, version, pools, slots, noGpu = null, systems } = facts;
  await db().$executeRaw`
    INSERT INTO "Runner" (id, name, version, pools, slots, "noGpu", systems, "aliveUntil")
    VALUES (
      ${id}, ${name}, ${version}, ${pools}::text[], ${JSON.stringify(slots)}::text::json, ${noGpu},
      ${JSON.stringify(systems)}::text::json, now() + make_interval(secs => ${leaseSeconds})
    )
    ON CONFLICT (id) DO UPDATE SET pools = excluded.pools, "heartbeatAt" = now(), "aliveUntil" = excluded."aliveUntil"`;
}

export async function signOff(id: string): Promise<void> {
  await db().$executeRaw`UPDATE "Runner" SET stopped = true, "aliveUntil" = now() WHERE id = ${id}`;
}

export async function servingSlots(): Promise<SlotView[][]> {
  const runners = await db().$queryRaw<{ slots: SlotView[] }[]>`SELECT slots FROM "Runner" WHERE "aliveUntil" > now()`;
  return runners.map(({ slots }) => slots);
}

/** Those of the runner that started last. */
export async function offeredSystems(): Promise<OfferedSystem[]> {
  const runner = await db().runner.findFirst({ orderBy: { startedAt: "desc" }, select: { systems: true } });
  return (runner?.systems ?? []) as OfferedSystem[];
}

/** For anyone who organises something. A runner that has gone is listed until one of its name starts, or for a week. */
export async function listRunners(viewer: Viewer): Promise<RunnerView[] | undefined> {
  if (!viewer.organiser && viewer.organises.length === 0) return undefined;
  const rows = await db().runner.findMany({
    where: { heartbeatAt: { gt: new Date(Date.now() - REMEMBERED_MS) } },
    orderBy: [{ name: "asc" }, { startedAt: "desc" }],
    include: { _count: { select: { jobs: { where: { state: "running" } } } } },
  });
  const runners = rows.map(
    (row): RunnerView => ({
      id: row.id,
      name: row.name,
      version: row.version,
      state: row.stopped ? "stopped" : row.aliveUntil > new Date() ? "serving" : "lost",
      slots: row.slots as SlotView[],
      noGpu: row.noGpu ?? undefined,
      runningJobs: row._count.jobs,
      startedAt: row.startedAt.toISOString(),
      heartbeatAt: row.heartbeatAt.toISOString(),
    }),
  );
  return runners.filter(({ state, name }, at) => state === "serving" || runners[at - 1]?.name !== name);
}
