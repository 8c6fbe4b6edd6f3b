// `pnpm build && pnpm tsx apps/cli/src/tests/recorded/record-backup.ts` keeps a small backup of this release, which
// every later one must restore. It holds only the sample tasks.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fileStore } from "@stancebench/competition/files/store";
import { VERSION } from "@stancebench/settings/installation";
import { offline } from "@stancebench/testing/offline";
import { startSite } from "@stancebench/testing/site";
import { Readable } from "node:stream";
import { bearer, postForm, sampleFile, upload } from "../served/requests";

const stem = fileURLToPath(new URL(`backup-${VERSION}`, import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "stancebench-record-"));
const site = await startSite(offline(scratch));
try {
  const account = { name: "Recorded", email: "recorded@example.org", password: "a recorded password" };
  await postForm(`${site.url}/sign-up`, account, { origin: site.url });
  const { team, token } = await site.addTeam("Recorded team");
  const file = sampleFile(12_345);
  const { id, scores } = (await (await upload(site, bearer(token), file)).json()) as { id: string; scores: object };
  const model = { key: "models/recorded", content: "weights" };
  await fileStore({ STANCEBENCH_HOME: site.home }).write(model.key, Readable.from([Buffer.from(model.content)]));
  rmSync(`${stem}.tar.gz`, { force: true });
  await site.cli("backup", `${stem}.tar.gz`);
  writeFileSync(`${stem}.json`, `${JSON.stringify({ account, team, id, scores, file, model }, null, 2)}\n`);
} finally {
  await site.stop();
  rmSync(scratch, { recursive: true, force: true });
}
