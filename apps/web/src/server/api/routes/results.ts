import { predictionsArchive } from "@stancebench/competition/results/predictions-archive";
import { finalResults, resultsCsv } from "@stancebench/competition/results/results";
import { staticCopy } from "@stancebench/competition/results/static-copy";
import { resultsSchema } from "@stancebench/competition/views/results";
import * as z from "zod";
import { downloadReply } from "../replies";
import { type Route, route } from "../route";

const ZIP = "application/zip";

export const RESULT_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/results",
    summary: "Get the final results",
    replies: { 200: { description: "The published boards, and each team's system.", json: resultsSchema } },
    handle: ({ viewer, params }) => finalResults(viewer, params.task),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/results.csv",
    summary: "Download all results",
    replies: { 200: { description: "Every board that you may see, as one table.", mediaTypes: ["text/csv"] } },
    handle: async ({ viewer, params }) =>
      downloadReply(await resultsCsv(viewer, params.task), "text/csv; charset=utf-8"),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/boards.zip",
    summary: "Download a static copy of the boards",
    replies: { 200: { description: "A page and a table of what a visitor sees, whoever asks.", mediaTypes: [ZIP] } },
    handle: async ({ viewer, params }) => downloadReply(await staticCopy(viewer, params.task), ZIP),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/predictions.zip",
    summary: "Download all predictions",
    signedIn: true,
    query: z.object({ which: z.enum(["all", "ranked"]).default("all").describe("`ranked`: only those on a board.") }),
    replies: {
      200: { description: "For organisers: the files as sent, and a table of their scores.", mediaTypes: [ZIP] },
    },
    handle: async ({ viewer, params, query }) =>
      downloadReply(await predictionsArchive(viewer, params.task, query.which), ZIP),
  }),
];
