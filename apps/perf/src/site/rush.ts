import { setTimeout as sleep } from "node:timers/promises";
import { formatSeconds, median, type Result, secondsFor } from "../measure";
import { BOARD_PAGE, type Contest, PHASE_API, TASK } from "./contest";

const UPLOADS_EACH = 3;
const VISITORS = 30;
const READING_MS = 250;
const PAGES = [BOARD_PAGE, BOARD_PAGE, `${PHASE_API}/leaderboard`, `/tasks/${TASK}`, "/"];

/** Every team starts at the same instant and uploads without a pause, while visitors go from page to page. */
export async function deadlineRush(contest: Contest, teams: number): Promise<Result> {
  const files = Array.from({ length: teams }, (_, team) =>
    Array.from({ length: UPLOADS_EACH }, (_, attempt) => contest.newFile(0.3 + (0.5 * team) / teams - 0.02 * attempt)),
  );
  const times = { upload: [] as number[], page: [] as number[] };
  const errors: Error[] = [];
  const timed = (kind: keyof typeof times, request: () => Promise<void>): Promise<number> =>
    secondsFor(request).then(
      (seconds) => times[kind].push(seconds),
      (error) => errors.push(error),
    );
  async function read(path: string): Promise<void> {
    const reply = await fetch(contest.url + path);
    await reply.arrayBuffer();
    if (!reply.ok) throw new Error(`${path} got ${reply.status}.`);
  }

  for (const path of PAGES) await read(path);
  let over = false;
  const visitors = Array.from({ length: VISITORS }, async (_, visitor) => {
    for (let turn = visitor; !over; turn++) {
      await timed("page", () => read(PAGES[turn % PAGES.length]!));
      await sleep(READING_MS);
    }
  });
  const seconds = await secondsFor(() =>
    Promise.all(
      files.map(async (own, team) => {
        for (const file of own) await timed("upload", () => contest.upload(team, file));
      }),
    ),
  );
  over = true;
  await Promise.all(visitors);

  const stored = await contest.database.submission.count({ where: { team: { kind: "team" } } });
  if (stored !== times.upload.length) errors.push(new Error(`${times.upload.length} acknowledged, ${stored} stored.`));
  const answered = times.upload.length + times.page.length;
  const waits = (kind: keyof typeof times): string =>
    `${kind} median ${formatSeconds(median(times[kind]))}, longest ${formatSeconds(Math.max(...times[kind]))}`;
  return {
    name: `deadline rush: ${teams} teams uploading at once, ${VISITORS} visitors`,
    ours: `${stored} uploads and ${times.page.length} pages in ${formatSeconds(seconds)}, ${errors.length} errors`,
    peer: "no error",
    ratio: answered / (answered + errors.length),
    goal: 1,
    note: errors[0]?.message ?? `${waits("upload")}; ${waits("page")}`,
  };
}
