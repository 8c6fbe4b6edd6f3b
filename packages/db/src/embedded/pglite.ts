import { existsSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";
import { type RunningEngine, SOCKET_NAME, socketUrl } from "./engine";
import { makeShortFolder } from "./short-folder";

const SYNC = Uint8Array.of(0x53, 0, 0, 0, 4);
/** Parse, Bind, Describe, Execute, Close and Flush: the messages that a Sync has yet to follow. */
const MID_QUERY = new Set([..."PBDECH"].map((letter) => letter.charCodeAt(0)));

/**
 * All connections share PGlite's one session, and the socket server keeps it for one of them only during a
 * transaction. This view also keeps it from a query's Parse to its Sync, or a large parameter that arrives in pieces
 * would be bound to another connection's statement.
 */
function keptUntilSync(database: PGlite): PGlite {
  let midQuery = false;
  const view: Partial<PGlite> = {
    waitReady: database.waitReady,
    runExclusive: (work) => database.runExclusive(work),
    isInTransaction: () => midQuery || database.isInTransaction(),
    execProtocolRawStream(message, options) {
      midQuery = MID_QUERY.has(message[0]!);
      return database.execProtocolRawStream(message, options);
    },
    // The server calls this only to roll back after a connection has dropped.
    async exec(sql) {
      if (midQuery) await database.execProtocolRaw(SYNC);
      midQuery = false;
      return database.exec(sql);
    },
  };
  return view as PGlite;
}

/** PostgreSQL compiled to WebAssembly, for a machine that has none installed. */
export async function startPglite(dataFolder: string): Promise<RunningEngine> {
  if (!existsSync(dataFolder)) {
    const draft = mkdtempSync(`${dataFolder}-draft-`);
    await (await PGlite.create(draft)).close();
    renameSync(draft, dataFolder);
  }
  const database = await PGlite.create(dataFolder);
  await database.exec("SET TimeZone = 'UTC'");
  const sockets = makeShortFolder();
  const path = join(sockets.path, SOCKET_NAME);
  const server = new PGLiteSocketServer({ db: keptUntilSync(database), path, maxConnections: 100 });
  await server.start();
  return {
    url: socketUrl(sockets.path),
    async stop() {
      await server.stop();
      await database.close();
      sockets.remove();
    },
  };
}
