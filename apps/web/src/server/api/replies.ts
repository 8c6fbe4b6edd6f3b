import { Forbidden, NotFound, NotSignedIn, TooManyRequests, Unavailable } from "@stancebench/competition/errors";
import type { Download, StreamedDownload } from "@stancebench/competition/views/task";
import { Failure } from "@stancebench/core/errors";
import type { Refusal } from "@stancebench/core/problem";
import { isOutOfReach, OUT_OF_REACH_MESSAGE } from "@stancebench/db/client";
import { Refused } from "@stancebench/formats/refused";
import { TABLE_FORMATS } from "@stancebench/reports/tables/render";
import { log } from "@stancebench/settings/log";
import { create as contentDisposition } from "content-disposition";
import * as z from "zod";

export const errorSchema = z.object({ error: z.string() });

export const ANY_FILE = "application/octet-stream";

const EXPORTS = { ...TABLE_FORMATS, svg: { extension: "svg", mediaType: "image/svg+xml" } };

export const exportFormatSchema = z.enum(["csv", "markdown", "latex", "svg"]).default("csv");
export const EXPORT_REPLY = {
  description: "A table, or with `svg` a plot.",
  mediaTypes: Object.values(EXPORTS).map(({ mediaType }) => mediaType),
};

export function errorReply(status: number, error: string, headers?: HeadersInit): Response {
  return Response.json({ error }, { status, headers });
}

export const DONE = { 204: { description: "Done." } };

/** For a change that has nothing to tell. */
export async function doneReply(change: Promise<void>): Promise<Response> {
  await change;
  return new Response(null, { status: 204 });
}

export function refusalReply(refusal: Refusal): Response {
  return Response.json(refusal, { status: 422 });
}

/** Always an attachment, so that nothing a team uploaded can run as a page of this site. */
export function downloadReply(
  file: Download | StreamedDownload | undefined,
  mediaType = ANY_FILE,
): Response | undefined {
  if (!file) return undefined;
  const headers = { "Content-Type": mediaType, "Content-Disposition": contentDisposition(file.name) };
  return new Response("stream" in file ? file.stream : (file.bytes as Uint8Array<ArrayBuffer>), { headers });
}

export function exportReply(
  stem: string,
  format: keyof typeof EXPORTS,
  text: string | undefined,
): Response | undefined {
  const { extension, mediaType } = EXPORTS[format];
  return text === undefined
    ? text
    : downloadReply({ name: `${stem}.${extension}`, bytes: Buffer.from(text) }, mediaType);
}

export function failureReply(error: unknown): Response {
  if (!(error instanceof Failure)) {
    log.error("An API request failed", { error });
    if (isOutOfReach(error)) {
      return errorReply(503, OUT_OF_REACH_MESSAGE, { "Retry-After": "5" });
    }
    return errorReply(500, "The site could not finish this request. Try again; the cause is in its log.");
  }
  const { message } = error;
  if (error instanceof Refused) return Response.json({ problems: [error.problem] }, { status: 413 });
  if (error instanceof NotSignedIn) return errorReply(401, message, { "WWW-Authenticate": "Bearer" });
  if (error instanceof Forbidden) return errorReply(403, message);
  if (error instanceof NotFound) return errorReply(404, message);
  if (error instanceof TooManyRequests)
    return errorReply(429, message, { "Retry-After": `${error.retryAfterSeconds}` });
  return errorReply(error instanceof Unavailable ? 503 : 400, message);
}
