import { boardPlot, exportBoard, plotProgress } from "@stancebench/competition/boards/exports";
import { leaderboard } from "@stancebench/competition/boards/leaderboard";
import { boardProgress, teamProgress } from "@stancebench/competition/boards/progress";
import { boardQuerySchema, boardSchema, progressPointSchema } from "@stancebench/competition/views/board";
import * as z from "zod";
import { EXPORT_REPLY, exportFormatSchema, exportReply } from "../replies";
import { type Route, route } from "../route";

const subtaskQuery = boardQuerySchema.pick({ subtask: true, part: true });

export const BOARD_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/phases/{phase}/leaderboard",
    summary: "Get a leaderboard",
    query: boardQuerySchema,
    replies: {
      200: {
        description: "Each team's best or final submission, with reference and reported rows.",
        json: boardSchema,
      },
    },
    handle: ({ viewer, params, query }) => leaderboard(viewer, params, query),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/phases/{phase}/leaderboard/export",
    summary: "Export a leaderboard",
    query: subtaskQuery.extend({ format: exportFormatSchema }),
    replies: { 200: EXPORT_REPLY },
    async handle({ viewer, params, query: { subtask, part, format } }) {
      const address = { ...params, subtask, part };
      const text =
        format === "svg" ? (await boardPlot(viewer, address))?.() : await exportBoard(viewer, address, format);
      return exportReply(
        [params.task, params.phase, subtask ?? "board", ...(part ? [part] : [])].join("-"),
        format,
        text,
      );
    },
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/phases/{phase}/progress",
    summary: "Follow scores over time",
    query: subtaskQuery.extend({
      team: z.string().optional().describe("A team's id. Without it, each new best score on the board."),
      format: z.enum(["json", "svg"]).default("json"),
    }),
    replies: { 200: { description: "Oldest first.", json: z.object({ points: z.array(progressPointSchema) }) } },
    async handle({ viewer, params, query: { subtask, part, team, format } }) {
      const address = { ...params, subtask, part };
      const points = await (team ? teamProgress(viewer, address, team) : boardProgress(viewer, address));
      if (!points || format === "json") return points && { points };
      return exportReply(
        `${params.task}-${params.phase}-progress`,
        format,
        (await plotProgress(viewer, address, points))?.(),
      );
    },
  }),
];
