import { TooManyRequests } from "@stancebench/competition/errors";
import { type Archive, checkModel, type ModelEntry, submitModel } from "@stancebench/competition/jobs/models";
import { requirePhase } from "@stancebench/competition/tasks/phases";
import { jobSchema } from "@stancebench/competition/views/job";
import { UsageError } from "@stancebench/core/errors";
import { modelSpecSchema } from "@stancebench/core/model-spec";
import { refusalSchema } from "@stancebench/core/problem";
import { listed } from "@stancebench/core/wording";
import { parseReadOptions } from "@stancebench/formats/options";
import * as z from "zod";
import { RATE_LIMITS } from "../../rate-limits";
import { type Route, route } from "../route";

const MOST_ARRIVING = 3;

const querySchema = z.object({
  hub: z.string().max(300).optional().describe("`owner/model` or `owner/model@revision`, in place of a body."),
  name: z.string().optional().describe("The archive's file name."),
  subtask: z.string().optional().describe("Needed if the task has several."),
  text: z.string().optional().describe("The model's first text. `{text}` by default."),
  pair: z.string().optional().describe("Its second. `{claim}` by default, if the items have one; `none` for none."),
  labelMap: z.string().optional().describe("From the model's labels to the task's, such as `0=AGAINST,1=FAVOR`."),
  maxLength: z.coerce.number().int().optional().describe("In tokens. By default, as many as the model reads."),
  description: z.string().optional().describe("A note for your team's history."),
  team: z.string().optional().describe("A team's id, for a signed-in person who is in several."),
  check: z.stringbool().optional().describe("`true`: only check the options, the deadline and the quota."),
});

/** By account, the archives on their way in. */
const arriving = new Map<string, number>();

/** A misspelt option is refused: the model would be run on other texts or labels than were meant. */
function entryOf(query: z.infer<typeof querySchema>, search: URLSearchParams): ModelEntry {
  const known = Object.keys(querySchema.shape);
  const unknown = [...search.keys()].find((name) => !known.includes(name));
  if (unknown !== undefined) throw new UsageError(`There is no option "${unknown}". A model takes ${listed(known)}.`);
  const { subtask, text, maxLength } = query;
  const pair = query.pair?.trim().toLowerCase() === "none" ? "" : query.pair;
  const { labelMap } = parseReadOptions({ labelMap: query.labelMap });
  const spec = modelSpecSchema.safeParse({ subtask, text, pair, labelMap, maxLength });
  if (spec.success) return { spec: spec.data, teamId: query.team, description: query.description };
  throw new UsageError(spec.error.issues.map(({ path, message }) => `?${String(path[0])}: ${message}.`).join(" "));
}

/** Read by hand, since cancelling the body would reset the connection before the client had read a refusal. */
async function* chunksOf({ body }: Request, account: string): AsyncGenerator<Uint8Array> {
  const count = (change: number): number => arriving.set(account, (arriving.get(account) ?? 0) + change).get(account)!;
  try {
    if (count(1) > MOST_ARRIVING) throw new TooManyRequests("Send your models one after another.", 30);
    const reader = body?.getReader();
    while (reader) {
      const chunk = await reader.read().catch(() => {
        throw new UsageError("The upload was cut short. Send it again.");
      });
      if (chunk.done) return;
      yield chunk.value;
    }
  } finally {
    if (count(-1) === 0) arriving.delete(account);
  }
}

function modelOf(request: Request, account: string, hub?: string, name = "model"): string | Archive {
  const { headers } = request;
  const bytes = Number(headers.get("content-length"));
  if (headers.get("content-type")?.startsWith("multipart/")) {
    throw new UsageError("Send the archive itself as the body, as `curl -X POST -T model.zip` does, and not a form.");
  }
  if (hub && (bytes > 0 || headers.has("transfer-encoding")))
    throw new UsageError("Give a hub id or an archive, not both.");
  return hub ?? { name, bytes, content: chunksOf(request, account) };
}

export const MODEL_ROUTE: Route = route({
  method: "POST",
  path: "/api/v1/tasks/{task}/phases/{phase}/models",
  summary: "Submit a model",
  description:
    "A BERT, RoBERTa or DistilBERT sequence classifier: a hub id, or as the request's body a zip, tar or tar.gz of " +
    "the folder that `save_pretrained` wrote. A runner predicts the phase's split with it, and submits the predictions.",
  signedIn: true,
  query: querySchema,
  replies: {
    202: { description: "Queued. It holds a place in the quota until it fails or is cancelled.", json: jobSchema },
    200: { description: "With `check`: a model would be accepted.", json: z.object({ checked: z.literal(true) }) },
    413: { description: "The archive is past the size limit.", json: refusalSchema },
  },
  async handle({ request, viewer, params, query }) {
    const account = viewer.user!.id;
    await RATE_LIMITS.modelsByAccount.spend(account);
    const phase = await requirePhase(viewer, params);
    const entry = entryOf(query, new URL(request.url).searchParams);
    if (query.check) return checkModel(viewer, phase, entry).then(() => ({ checked: true }));
    const job = await submitModel(viewer, phase, entry, modelOf(request, account, query.hub, query.name));
    return Response.json(job, { status: 202, headers: { Location: `/api/v1/jobs/${job.id}` } });
  },
});
