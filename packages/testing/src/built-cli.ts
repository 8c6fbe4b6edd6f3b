import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";

export const BUILT_CLI: string = fileURLToPath(new URL("../../../dist/stancebench.js", import.meta.url));

export interface Outcome {
  status: number;
  stdout: string;
  stderr: string;
}

/** Runs the CLI that `pnpm test` built, as a user would. A failing exit status is returned, not thrown. */
export function runBuiltCli(args: readonly string[], settings: Record<string, string> = {}): Promise<Outcome> {
  const env = { ...process.env, NO_COLOR: "1", ...settings };
  return new Promise((resolve) => {
    execFile(process.execPath, [BUILT_CLI, ...args], { env, maxBuffer: 2 ** 28 }, (error, stdout, stderr) =>
      resolve({ status: error ? Number(error.code) : 0, stdout, stderr }),
    );
  });
}
