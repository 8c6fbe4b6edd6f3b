import { logOversized } from "@stancebench/competition/submissions/refusals";
import { check, type Entry, submit } from "@stancebench/competition/submissions/submit";
import { requirePhase } from "@stancebench/competition/tasks/phases";
import { checkedSchema, submissionSchema } from "@stancebench/competition/views/submission";
import { UsageError } from "@stancebench/core/errors";
import { refusalSchema } from "@stancebench/core/problem";
import { listed } from "@stancebench/core/wording";
import { parseReadOptions } from "@stancebench/formats/options";
import { Refused } from "@stancebench/formats/refused";
import pLimit from "p-limit";
import * as z from "zod";
import { RATE_LIMITS } from "../../rate-limits";
import { type Form, readForm } from "../multipart";
import { errorSchema, refusalReply } from "../replies";
import { type Route, route } from "../route";

const fieldsSchema = z.object({
  subtask: z.string().optional().describe("Enter this subtask alone."),
  column: z.array(z.string()).optional().describe("`SUBTASK=NAME`: the column with a subtask's predictions."),
  labelMap: z.string().optional().describe("Such as `0=AGAINST,1=FAVOR`. It can also be spelt `label-map`."),
  check: z.string().optional().describe("`true`: only check the file. Nothing is scored or stored."),
  description: z.string().optional().describe("A note for your team's history."),
  team: z.string().optional().describe("A team's id, for a signed-in person who is in several."),
});

const FIELDS = Object.keys(fieldsSchema.shape);

/** In a rush, uploads wait here. In the database's queue, each query of every page would wait behind them all. */
const inTurn = pLimit(3);

/** A misspelt option is refused: ignoring `check` or a column choice would store what was not meant. */
function readEntry({ files, fields }: Form, search: URLSearchParams): Entry & { checkOnly: boolean } {
  const given = new URLSearchParams();
  for (const [typed, value] of [...fields, ...search]) {
    const name = typed === "label-map" ? "labelMap" : typed;
    if (!FIELDS.includes(name))
      throw new UsageError(`There is no field "${typed}". An upload takes ${listed(["file", ...FIELDS])}.`);
    if (name !== "column" && given.has(name)) throw new UsageError(`The field "${name}" is given twice.`);
    if (value) given.append(name, value);
  }
  const typed = fieldsSchema.parse({ ...Object.fromEntries(given), column: given.getAll("column") });
  const checkOnly = z.stringbool().default(false).safeParse(typed.check);
  if (!checkOnly.success) throw new UsageError('Set the field "check" to true or false.');
  const { team: teamId, description } = typed;
  return { files, options: parseReadOptions(typed), teamId, description, checkOnly: checkOnly.data };
}

export const UPLOAD_ROUTE: Route = route({
  method: "POST",
  path: "/api/v1/tasks/{task}/phases/{phase}/submissions",
  summary: "Submit predictions",
  description:
    "The file is scored inside the request, and counts by when its last byte arrived. A refused file costs nothing.",
  signedIn: true,
  form: z.object({
    file: z.string().meta({ format: "binary", description: "The predictions. Repeat the field for a folder's files." }),
    ...fieldsSchema.shape,
  }),
  replies: {
    201: { description: "Scored and stored. In a blind phase, a receipt with no scores.", json: submissionSchema },
    200: { description: "With `check`: the file would be accepted.", json: checkedSchema },
    403: { description: "The phase is not open to the team, or its total quota is used up.", json: errorSchema },
    429: {
      description: "The day's quota is used up, or too many files were refused. See `Retry-After`.",
      json: errorSchema,
    },
    413: { description: "The upload is past the size limit.", json: refusalSchema },
    422: { description: "Refused, with each cause and its fix.", json: refusalSchema },
  },
  async handle({ request, viewer, params }) {
    await RATE_LIMITS.uploadsByAccount.spend(viewer.user!.id);
    const form = await readForm(request, viewer.user!.id).catch(async (error) => {
      if (error instanceof Refused) await logOversized(viewer, params, error.problem);
      throw error;
    });
    const entry = { ...readEntry(form, new URL(request.url).searchParams), arrivedAt: new Date() };
    const bytes = entry.checkOnly ? 0 : form.files.reduce((sum, file) => sum + file.bytes.length, 0);
    await RATE_LIMITS.uploadedKibibytesByAccount.spend(viewer.user!.id, Math.ceil(bytes / 1024));
    const phase = await requirePhase(viewer, params);
    const result = await inTurn(async () => (entry.checkOnly ? check : submit)(viewer, phase, entry));
    if ("problems" in result) return refusalReply(result);
    return "checked" in result ? result : Response.json(result, { status: 201, headers: { Location: result.url } });
  },
});
