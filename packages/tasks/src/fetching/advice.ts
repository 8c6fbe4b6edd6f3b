import type { Source } from "../definition";

const MIRROR = "stancebench-mirror";

function curlCommands(taskId: string, { url, archive, files }: Source): string[] {
  const curl = (from: string, to: string): string => `curl -fL --create-dirs "${from}" -o "${MIRROR}/${taskId}/${to}"`;
  if (archive) return [curl(url, archive)];
  return files.map((pattern) => {
    // curl expands {a,b} itself, and calls its choices #1, #2 and so on.
    let group = 0;
    const target = pattern.replace(/\{.*?\}/g, () => `#${++group}`);
    return curl(url + pattern, target);
  });
}

export function howToFetchByHand(taskId: string, sources: Source[]): string {
  return [
    "Try again when online, or fetch the files on a machine that is:",
    ...sources.flatMap((source) => curlCommands(taskId, source)).map((command) => `  ${command}`),
    `Then copy the folder ${MIRROR} here, and repeat your command after:`,
    `  export STANCEBENCH_MIRROR="$PWD/${MIRROR}"`,
    "The tasks sample-rumours and sample-mandates need no download.",
  ].join("\n");
}
