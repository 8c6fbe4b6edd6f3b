import { Busboy, type BusboyInstance } from "@fastify/busboy";
import { TooManyRequests } from "@stancebench/competition/errors";
import { Failure, UsageError } from "@stancebench/core/errors";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { describeSize, UPLOAD_LIMITS } from "@stancebench/formats/limits";
import { Refused } from "@stancebench/formats/refused";
import { TABLE_LIMITS } from "@stancebench/tasks/authoring/task-data";

const MAX_FIELDS = 64;
/** Beside the files: for the fields and each part's headers. */
const ROOM_BYTES = 2 ** 20;
/** Over all of one account's uploads that are still arriving. */
const MAX_ARRIVING_BYTES = 8 * UPLOAD_LIMITS.uploadBytes;

const arriving = new Map<string, number>();

export interface Form {
  files: NamedBytes[];
  fields: URLSearchParams;
}

interface FormLimits {
  fileBytes: number;
  fieldBytes: number;
  /** How to get under `fileBytes`. */
  advice: string;
}

const PREDICTION_LIMITS: FormLimits = {
  fileBytes: UPLOAD_LIMITS.uploadBytes,
  fieldBytes: 16_384,
  advice: "Keep only the ids and labels, or zip it.",
};

/** For an organiser's labelled tables. */
export const TABLE_FORM_LIMITS: FormLimits = {
  fileBytes: TABLE_LIMITS.uploadBytes,
  fieldBytes: 2 ** 20,
  advice: "Zip or gzip it.",
};

function tooLarge({ fileBytes, advice }: FormLimits, what = describeSize(fileBytes)): Refused {
  return new Refused("too-large", `The upload has more than ${what}, which is the limit. ${advice}`);
}

function openParser(headers: Headers, { fieldBytes }: FormLimits): BusboyInstance {
  const type = headers.get("content-type") ?? "";
  if (!/^multipart\/form-data\s*;.*boundary=/i.test(type)) {
    throw new UsageError('Send multipart/form-data with the field "file", as `curl -F file=@answer.json` does.');
  }
  const limits = { fields: MAX_FIELDS, fieldSize: fieldBytes, files: UPLOAD_LIMITS.entries, headerSize: 8_192 };
  return new Busboy({ headers: { "content-type": type }, limits });
}

function collect(parser: BusboyInstance, limits: FormLimits): Promise<Form> {
  const parts: { name: string; chunks: Buffer[] }[] = [];
  const fields = new URLSearchParams();
  let fileBytes = 0;
  return new Promise((resolve, reject) => {
    parser.on("file", (field, stream, name) => {
      if (field !== "file") reject(new UsageError(`Send the file in the field "file", not "${field}".`));
      const chunks: Buffer[] = [];
      parts.push({ name: name ?? "", chunks });
      stream.on("error", reject).on("data", (chunk: Buffer) => {
        fileBytes += chunk.length;
        if (fileBytes > limits.fileBytes) reject(tooLarge(limits));
        else chunks.push(chunk);
      });
    });
    parser.on("field", (name, value, _nameTruncated, truncated) => {
      if (name === "file")
        reject(new UsageError('The field "file" holds text, not a file. With curl, write -F file=@PATH.'));
      else if (truncated) reject(new UsageError(`The field "${name}" is longer than ${limits.fieldBytes} bytes.`));
      else fields.append(name, value);
    });
    parser.on("filesLimit", () => reject(tooLarge(limits, `${UPLOAD_LIMITS.entries} files`)));
    parser.on("fieldsLimit", () => reject(new UsageError(`The form has more than ${MAX_FIELDS} fields.`)));
    parser.on("error", reject);
    parser.on("finish", () => {
      resolve({ files: parts.map(({ name, chunks }) => ({ name, bytes: Buffer.concat(chunks) })), fields });
    });
  });
}

function countArriving(account: string, bytes: number): number {
  const total = (arriving.get(account) ?? 0) + bytes;
  if (total > 0) arriving.set(account, total);
  else arriving.delete(account);
  return total;
}

/** Reads a form as it arrives, and stops reading at the first limit that it passes. */
export async function readForm(
  { headers, body }: Request,
  account: string,
  limits: FormLimits = PREDICTION_LIMITS,
): Promise<Form> {
  const mostBytes = limits.fileBytes + ROOM_BYTES;
  if (Number(headers.get("content-length")) > mostBytes) throw tooLarge(limits);
  let received = 0;
  try {
    const parser = openParser(headers, limits);
    const form = collect(parser, limits);
    let refused = false;
    form.catch(() => {
      refused = true;
    });
    // Cancelling the body would reset the connection before the client had read the refusal.
    const reader = body!.getReader();
    for (let chunk = await reader.read(); !chunk.done && !refused; chunk = await reader.read()) {
      received += chunk.value.length;
      if (countArriving(account, chunk.value.length) > MAX_ARRIVING_BYTES) {
        throw new TooManyRequests("You are sending too many large files at once. Send them one after another.", 5);
      }
      if (received > mostBytes) throw tooLarge(limits);
      parser.write(chunk.value);
    }
    if (!refused) parser.end();
    return await form;
  } catch (error) {
    throw error instanceof Failure
      ? error
      : new UsageError("The upload was cut short or is not a valid form. Send it again.");
  } finally {
    countArriving(account, -received);
  }
}
