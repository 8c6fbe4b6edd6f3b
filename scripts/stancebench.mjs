// The CLI from a checkout: builds what the command needs, then becomes that command.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./run.mjs";
import { ensureBuilt } from "./targets.mjs";

// npm needs a -- before a script's options, and pnpm passes it on.
const separator = process.argv.indexOf("--");
if (separator === 2 || separator === 3) process.argv.splice(separator, 1);

const [command, ...options] = process.argv.slice(2);
ensureBuilt("cli");
if (command === "serve" && !options.some((option) => ["--dev", "--help", "-h"].includes(option))) ensureBuilt("site");

// pnpm runs scripts at the root, but paths were typed where it was called.
process.chdir(process.env.INIT_CWD ?? ".");
process.argv[1] = join(ROOT, "dist", "stancebench.js");
await import(pathToFileURL(process.argv[1]).href);
