import { COOKIE_PREFIX } from "@stancebench/competition/accounts/limits";
import { buildSite } from "@stancebench/testing/site";
import { formatSeconds, median, type Result, secondsFor } from "../measure";
import { BOARD_PAGE, type Contest, startContest } from "./contest";
import { grow } from "./grow";
import { deadlineRush } from "./rush";
import { servingRate } from "./serving-rate";

const RUSHING_TEAMS = 200;
const WARM_UPS = 10;
const ROUNDS = 20;

/** The cookie keeps the page out of the visitors' cache, as a session would. */
async function renderBoard({ url }: Contest): Promise<void> {
  const reply = await fetch(url + BOARD_PAGE, { headers: { cookie: `${COOKIE_PREFIX}.timing=1` } });
  if (!(await reply.text()).includes("Team ")) throw new Error(`The board got ${reply.status}, and shows no team.`);
}

/** One team beats its own best, which changes the board, and then the board is read twice. */
async function timeRound(contest: Contest, round: number): Promise<Record<string, number>> {
  const file = contest.newFile(0.2);
  return {
    "an upload": await secondsFor(() => contest.upload(round, file)),
    "a board page that has just changed": await secondsFor(() => renderBoard(contest)),
    "a board page": await secondsFor(() => renderBoard(contest)),
  };
}

async function compareSizes(large: Contest, small: Contest): Promise<Result[]> {
  const rounds: Record<string, number>[][] = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    rounds.push([await timeRound(large, round), await timeRound(small, round)]);
  }
  return Object.keys(rounds[0]![0]!).map((what) => {
    const [ours, peer] = [0, 1].map((side) => median(rounds.slice(WARM_UPS).map((round) => round[side]![what]!)));
    return {
      name: `${what}, with 1,000 teams and 100,000 submissions`,
      ours: formatSeconds(ours!),
      peer: `${formatSeconds(peer!)} with 100 submissions`,
      ratio: peer! / ours!,
      goal: 0.5,
    };
  });
}

export async function siteGroup(): Promise<Result[]> {
  await buildSite();
  const contests: Contest[] = [];
  try {
    const small = await startContest(50);
    contests.push(small);
    // With the timed uploads it passes 100 halfway. Fifty teams fill a page, as the large board's do.
    for (let sent = 0; sent < 100 - WARM_UPS - ROUNDS / 2; sent++) await small.upload(sent % 50, small.newFile(0.5));
    const large = await startContest(RUSHING_TEAMS);
    contests.push(large);
    const rush = await deadlineRush(large, RUSHING_TEAMS);
    await grow(large, 1_000, 100_000);
    // The large site's code is warm from the rush, which must not count in its favour.
    for (let read = 0; read < 50; read++) await renderBoard(small);
    const rate = await servingRate(large);
    return [rush, ...(await compareSizes(large, small)), rate];
  } finally {
    await Promise.all(contests.map((contest) => contest.stop()));
  }
}
