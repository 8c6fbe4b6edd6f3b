import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { LOADER_FILE } from "./build";
import { TFJS_PACKAGE } from "./platform";

/** The start of a line of TensorFlow's log that is a warning or worse, up to its message. */
const COMPLAINT = /^(?:[WEF]\d{4} |[\d-]+ [\d:.]+: [WEF] ).*?\] (.+)$/gm;

/** TensorFlow says why it finds no GPU only in its log, which we silence. So it is loaded again, in another process. */
export function whyNoGpu(folder: string): string {
  const program = `require("./${LOADER_FILE}"); require("./${join("node_modules", TFJS_PACKAGE)}")`;
  const env = { ...process.env, TF_CPP_MIN_LOG_LEVEL: "0" };
  const { stderr } = spawnSync(process.execPath, ["-e", program], {
    cwd: folder,
    env,
    encoding: "utf8",
    timeout: 60_000,
  });
  const [complaint] = [...stderr.matchAll(COMPLAINT)].map(([, message]) => message!.replace(/\.$/, ""));
  return `the driver lists a card, but TensorFlow cannot use it (${complaint ?? "it gives no reason"})`;
}
