import { join } from "node:path";

/** As behind a firewall that drops packets: a request to another machine is never answered. */
const SILENT_NETWORK = `
  const local = fetch;
  globalThis.fetch = (target, ...rest) =>
    new URL(target.url ?? target).hostname === "127.0.0.1" ? local(target, ...rest) : new Promise(() => {});`;

/** Settings for a process with no mirror, no network and an empty cache, in which a site has only the samples. */
export function offline(scratch: string): Record<string, string> {
  return {
    STANCEBENCH_MIRROR: "",
    STANCEBENCH_CACHE: join(scratch, "cache"),
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(SILENT_NETWORK)}`,
  };
}
