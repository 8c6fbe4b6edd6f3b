import { Failure } from "@stancebench/core/errors";
import { type Progress, silentProgress } from "@stancebench/core/progress";

const ANSWER_WITHIN_MS = 10_000;
const STALLED_AFTER_MS = 30_000;
/** The largest real file is 17 MB. */
const MAX_BYTES = 512 * 2 ** 20;
/** Smaller files arrive before a bar could be read. */
const SHOW_PROGRESS_FROM_BYTES = 2 ** 20;

export class DownloadFailure extends Failure {
  constructor(
    url: string,
    reason: string,
    readonly status?: number,
  ) {
    super(`${url} could not be downloaded: ${reason}.`);
  }
}

function reasonOf(error: unknown): string {
  const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
  return cause?.message || cause?.code || message;
}

/** Figshare's firewall answers a program with an empty 202, and GitHub allows each address only so many files. */
function refusalOf({ status, headers }: Response): string {
  const answer = `the server answered ${status}`;
  if (headers.has("x-amzn-waf-action")) return `${answer}, and lets only a browser fetch it`;
  return status === 429 ? `${answer}, as it is limiting requests from this address for now` : answer;
}

/** The whole file, or a DownloadFailure. Nothing is written to disk, so a broken download leaves nothing behind. */
export async function download(url: string, label: string, progress: Progress): Promise<Uint8Array> {
  const controller = new AbortController();
  const giveUp = (): void => controller.abort(new Error("the server does not answer"));
  let timer = setTimeout(giveUp, ANSWER_WITHIN_MS);
  try {
    const response = await fetch(url, { signal: controller.signal });
    if (response.status !== 200) throw new DownloadFailure(url, refusalOf(response), response.status);
    clearTimeout(timer);
    timer = setTimeout(giveUp, STALLED_AFTER_MS);
    const total = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
    const shown = total >= SHOW_PROGRESS_FROM_BYTES ? progress : silentProgress;
    const step = shown.start(`Downloading ${label}`, { total, unit: "bytes" });
    const chunks: Uint8Array[] = [];
    let received = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      timer.refresh();
      chunks.push(chunk);
      received += chunk.length;
      if (Math.max(received, total) > MAX_BYTES) throw new DownloadFailure(url, "it is larger than 512 MiB");
      step.update(received);
    }
    step.finish();
    return Buffer.concat(chunks);
  } catch (error) {
    throw error instanceof DownloadFailure ? error : new DownloadFailure(url, reasonOf(error));
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}
