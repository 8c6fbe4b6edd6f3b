// `node scripts/build.mjs [cli] [site]` builds what has changed.
import { ensureBuilt } from "./targets.mjs";

for (const target of process.argv.slice(2)) ensureBuilt(/** @type {"cli" | "site"} */ (target));
