import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readdirSync, rmSync, symlinkSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { makeShortFolder } from "./short-folder";

/** What the process that has a home tells others that want it. */
export interface Holder {
  pid: number;
  /** A site keeps the home; a command gives it back in a moment. Absent while the lock is still being taken. */
  purpose?: "site" | "command";
  databaseUrl?: string;
}

export interface HomeLock {
  /** Changes to it are seen by the next process that asks. */
  holder: Holder;
  release(): void;
}

async function ask(socketPath: string): Promise<Holder | undefined> {
  try {
    return JSON.parse(await text(connect(socketPath))) as Holder;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Any other failure is a holder on its way out, which is worth asking again.
    return code === "ECONNREFUSED" || code === "ENOENT" ? undefined : { pid: 0 };
  }
}

/**
 * Takes a home for this process, or says who has it. A lock is a listening socket in the home, so it dies with its
 * process even under kill -9, and no reused process id can be mistaken for it. Each contender listens before it looks
 * for others, so two can both give way but never both win.
 */
export async function tryLockHome(home: string): Promise<HomeLock | { heldBy: Holder }> {
  const folder = makeShortFolder();
  const shortHome = join(folder.path, "home");
  symlinkSync(home, shortHome);
  const own = `lock-${randomBytes(6).toString("hex")}`;
  const holder: Holder = { pid: process.pid };
  const server = createServer((socket) => socket.on("error", () => {}).end(JSON.stringify(holder))).unref();
  const release = (): void => {
    server.close();
    rmSync(join(home, own), { force: true });
  };
  try {
    await once(server.listen(join(shortHome, own)), "listening");
    for (const name of readdirSync(home).filter((name) => /^lock-[0-9a-f]{12}$/.test(name) && name !== own)) {
      const heldBy = await ask(join(shortHome, name));
      if (heldBy) {
        release();
        return { heldBy };
      }
      rmSync(join(home, name), { force: true });
    }
    return { holder, release };
  } finally {
    folder.remove();
  }
}
