import { startRunner } from "@stancebench/runner/runner";
import { stopWithParent, tellParent } from "./child";

export async function runRunner(): Promise<void> {
  const starting = startRunner(process.env.DATABASE_URL!);
  stopWithParent(async () => (await starting).stop());
  try {
    const runner = await starting;
    tellParent({ ready: true });
    await runner.promise;
  } catch (error) {
    console.error(`runner: ${(error as Error).message}`);
  }
  // The open channel would keep a runner that has given up alive, and `serve` would not replace it.
  process.exit(1);
}
