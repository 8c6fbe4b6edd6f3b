import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** An empty folder that goes when the suite ends. Call it while collecting tests, not inside one. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "stancebench-test-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
