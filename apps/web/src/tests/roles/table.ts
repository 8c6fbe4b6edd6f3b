// Every route and page, with who is let in. To add one, write its method and path, or `PAGE` and its folder.
import { flipped, predictions } from "@stancebench/competition/testing/contest";
import {
  ANALYSTS,
  ANY_ORGANISER,
  ANY_TEAM,
  ANY_TEAM_IN_TIME,
  type Audience,
  by,
  EVERYONE,
  NOBODY,
  ORGANISER,
  PUBLIC,
  SIGNED_IN,
  SITE_ORGANISER,
  TEAM,
  TEAM_IN_TIME,
  TEAM_UNTIL_PUBLISHED,
} from "./audiences";

export interface Call {
  audience: Audience;
  /** It can hold placeholders, like the path. */
  query?: string;
  json?: object;
  file?: Uint8Array;
  /** The status that those who are let in get, where it would otherwise pass for a denial. */
  answer?: number;
  /** It changes nothing, though it is not a GET. */
  reads?: true;
  /** It describes the API, so it names every field. */
  describes?: true;
}

const TASK = "/api/v1/tasks/{task}";
const PHASE = `${TASK}/phases/{phase}`;
const SUBMISSION = "/api/v1/submissions/{submission}";
const PAIR = "submission={submission}&submission={rivals}";
const GOOD_FILE = predictions(5, 5).files[0]!.bytes;

function asked(audience: Audience, ...queries: string[]): Call[] {
  return queries.map((query) => ({ audience, query }));
}

/** Checks of files that each lack one row: a public, a private and an unscored one. */
const PROBES = ["000", "120", "199"].map((row): Call => {
  const file = Buffer.from(GOOD_FILE.toString().replace(new RegExp(`\nrow-${row},\\w+`), ""));
  return { audience: by({ draft: ORGANISER }, SIGNED_IN), query: "check=true", file, reads: true };
});

/** Changes are made in this order, after all reads. */
export const TABLE: Record<string, Audience | Call | Call[]> = {
  "GET /api/health": PUBLIC,
  "GET /api/v1/openapi.json": { audience: PUBLIC, describes: true },
  "GET /api/v1/me": SIGNED_IN,
  "GET /api/v1/tasks": PUBLIC,
  [`GET ${TASK}`]: EVERYONE,
  [`GET ${TASK}/splits/{split}/data`]: EVERYONE,
  [`GET ${TASK}/splits/{split}/example`]: EVERYONE,
  [`GET ${TASK}/starter-kit`]: EVERYONE,
  [`GET ${TASK}/announcements`]: EVERYONE,
  [`GET ${TASK}/results`]: EVERYONE,
  [`GET ${TASK}/results.csv`]: EVERYONE,
  [`GET ${TASK}/boards.zip`]: EVERYONE,
  [`GET ${PHASE}/leaderboard`]: [
    ...asked(EVERYONE, "", "part=public&sort=accuracy&order=asc"),
    ...asked(ANALYSTS, "part=private"),
  ],
  [`GET ${PHASE}/leaderboard/export`]: [
    ...asked(EVERYONE, "", "format=markdown", "format=latex"),
    ...asked(ANALYSTS, "part=private", "format=svg"),
  ],
  [`GET ${PHASE}/progress`]: asked(ANALYSTS, "", "team={team}&part=private", "format=svg"),
  [`GET ${PHASE}/hard-items`]: ANALYSTS,
  [`GET ${PHASE}/overlap`]: ANALYSTS,
  [`GET ${PHASE}/quota`]: { audience: TEAM, query: "team={team}" },
  [`GET ${TASK}/teams/{team}`]: TEAM,
  [`GET ${TASK}/refusals`]: [...asked(ORGANISER, ""), ...asked(TEAM, "team={team}")],
  "GET /api/v1/refusals/{refusal}/file": TEAM,
  // Each of them gets the team's submissions to the tasks where they may see its files, if there are any.
  "GET /api/v1/teams/{team}/submissions": () => ["member", "foreign", "organiser"],
  [`GET ${SUBMISSION}`]: [...asked(TEAM_UNTIL_PUBLISHED, ""), ...asked(ANALYSTS, "part=private")],
  [`GET ${SUBMISSION}/file`]: TEAM,
  [`GET ${SUBMISSION}/analysis`]: asked(ANALYSTS, "", "part=private"),
  [`GET ${SUBMISSION}/items`]: ANALYSTS,
  "GET /api/v1/compare": asked(ANALYSTS, PAIR, `${PAIR}&part=private`),
  "GET /api/v1/compare/items": asked(ANALYSTS, PAIR),
  "GET /api/v1/compare/export": asked(ANALYSTS, PAIR, `${PAIR}&format=svg`),
  [`GET ${TASK}/console`]: ORGANISER,
  [`GET ${TASK}/teams`]: ORGANISER,
  [`GET ${TASK}/submissions`]: ORGANISER,
  [`GET ${TASK}/corrections`]: ORGANISER,
  [`GET ${TASK}/audit`]: ORGANISER,
  [`GET ${TASK}/predictions.zip`]: ORGANISER,
  [`GET ${TASK}/bundle`]: asked(ORGANISER, "", "gold=true"),
  "GET /api/v1/jobs": SIGNED_IN,
  "GET /api/v1/jobs/{job}": TEAM,
  "GET /api/v1/jobs/{job}/log": TEAM,
  "GET /api/v1/jobs/{job}/archive": TEAM,
  "GET /api/v1/runners": ANY_ORGANISER,

  "PAGE /": PUBLIC,
  "PAGE /docs/api": { audience: PUBLIC, describes: true },
  "PAGE /sign-in": PUBLIC,
  "PAGE /sign-up": PUBLIC,
  "PAGE /forgot-password": PUBLIC,
  "PAGE /reset-password/[secret]": PUBLIC,
  "PAGE /verify-email/[secret]": PUBLIC,
  "PAGE /join/[secret]": PUBLIC,
  "PAGE /organiser/[secret]": PUBLIC,
  "PAGE /co-organise/[secret]": PUBLIC,
  "PAGE /account": SIGNED_IN,
  "PAGE /teams/[team]": PUBLIC,
  "PAGE /tasks/new": SITE_ORGANISER,
  "PAGE /tasks/import": SITE_ORGANISER,
  "PAGE /tasks/[task]": EVERYONE,
  "PAGE /tasks/[task]/leaderboard": [...asked(EVERYONE, "", "sort=accuracy"), ...asked(ANALYSTS, "part=private")],
  "PAGE /tasks/[task]/submit": EVERYONE,
  "PAGE /tasks/[task]/entry": EVERYONE,
  "PAGE /tasks/[task]/models": EVERYONE,
  "PAGE /tasks/[task]/results": EVERYONE,
  // These say that analysis is withheld, where it is.
  "PAGE /tasks/[task]/compare": asked(EVERYONE, PAIR),
  "PAGE /tasks/[task]/items": EVERYONE,
  "PAGE /submissions/[id]": TEAM_UNTIL_PUBLISHED,
  "PAGE /submissions/[id]/analysis": TEAM_UNTIL_PUBLISHED,
  "PAGE /submissions/[id]/items": TEAM_UNTIL_PUBLISHED,
  // Only a reference run has one.
  "PAGE /submissions/[id]/training": NOBODY,
  "PAGE /jobs/[id]": TEAM,
  "PAGE /runners": ANY_ORGANISER,
  "PAGE /tasks/[task]/runs": ORGANISER,
  "PAGE /tasks/[task]/console": ORGANISER,
  "PAGE /tasks/[task]/console/settings": ORGANISER,
  "PAGE /tasks/[task]/console/phases": ORGANISER,
  "PAGE /tasks/[task]/console/teams": ORGANISER,
  "PAGE /tasks/[task]/console/teams/[team]": ORGANISER,
  "PAGE /tasks/[task]/console/uploads": ORGANISER,
  "PAGE /tasks/[task]/console/announcements": ORGANISER,
  "PAGE /tasks/[task]/console/gold": ORGANISER,
  "PAGE /tasks/[task]/console/closing": ORGANISER,
  "PAGE /tasks/[task]/console/audit": ORGANISER,

  "POST /api/v1/authoring/tables": { audience: SITE_ORGANISER, file: GOOD_FILE },
  "POST /api/v1/authoring/tasks": { audience: SITE_ORGANISER, file: GOOD_FILE },
  "POST /api/v1/authoring/imports": { audience: SITE_ORGANISER, file: GOOD_FILE },
  [`POST ${TASK}/teams`]: ANY_TEAM,
  [`POST ${PHASE}/submissions`]: [...PROBES, { audience: ANY_TEAM_IN_TIME, file: GOOD_FILE }],
  [`POST ${PHASE}/models`]: { audience: ANY_TEAM_IN_TIME, query: "check=true" },
  // The job has ended for good.
  "POST /api/v1/jobs/{job}/cancel": { audience: TEAM, answer: 403 },
  "POST /api/v1/jobs/{job}/retry": { audience: TEAM, answer: 403 },
  [`POST ${TASK}/runs`]: { audience: ORGANISER, json: { system: "no-such-system", preset: "smoke" } },
  [`PUT ${TASK}/teams/{team}/system`]: { audience: TEAM, json: { name: "Ours" } },
  [`PUT ${SUBMISSION}/final`]: TEAM_IN_TIME,
  [`DELETE ${SUBMISSION}/final`]: TEAM_IN_TIME,
  [`DELETE ${SUBMISSION}/withdrawal`]: TEAM_IN_TIME,
  [`PUT ${SUBMISSION}/withdrawal`]: TEAM_IN_TIME,
  [`PATCH ${TASK}`]: { audience: ORGANISER, json: { summary: "Changed" } },
  [`POST ${TASK}/announcements`]: { audience: ORGANISER, json: { title: "News" } },
  [`DELETE ${TASK}/announcements/{announcement}`]: ORGANISER,
  [`POST ${TASK}/organiser-invitations`]: ORGANISER,
  [`DELETE ${TASK}/organiser-invitations/{invitation}`]: ORGANISER,
  [`DELETE ${TASK}/organisers/{user}`]: ORGANISER,
  [`DELETE ${TASK}/entrants/{user}`]: ORGANISER,
  [`PATCH ${PHASE}/allowances/{team}`]: { audience: ORGANISER, json: { extra: 1 } },
  [`PUT ${TASK}/teams/{team}/status`]: { audience: ORGANISER, json: { status: "disqualified" } },
  [`POST ${TASK}/splits/{split}/corrections`]: { audience: ORGANISER, query: "check=true", file: flipped([0]).bytes },
  [`DELETE ${TASK}/corrections/{correction}`]: ORGANISER,
  [`PATCH ${PHASE}`]: { audience: ORGANISER, json: { totalLimit: 7 } },
  [`PUT ${PHASE}/publication`]: ORGANISER,
  [`DELETE ${PHASE}/publication`]: ORGANISER,
  [`POST ${TASK}/splits/{split}/release`]: ORGANISER,
  [`DELETE ${PHASE}`]: ORGANISER,
  [`POST ${TASK}/phases`]: { audience: ORGANISER, json: { id: "later", title: "Later", split: "test" } },
  [`POST ${TASK}/open`]: ORGANISER,
  [`DELETE ${TASK}`]: ORGANISER,
};

export const CALLS: (Call & { row: string })[] = Object.entries(TABLE).flatMap(([row, given]) =>
  [typeof given === "function" ? { audience: given } : given].flat().map((call) => ({ ...call, row })),
);
