import { PrismaPg } from "@prisma/adapter-pg";
import { readSettings } from "@stancebench/settings/settings";
import { type Prisma, PrismaClient } from "./generated/client";

export type Transaction = Prisma.TransactionClient;

// On globalThis, since Next loads this module once for its pages and once for its routes.
const shared = globalThis as { stancebenchDatabase?: PrismaClient };

/** Points this process's client at a database. */
export function connect(url: string): PrismaClient {
  const adapter = new PrismaPg({
    connectionString: url,
    // The adapter writes instants with no offset, so the session must be in UTC whatever the server's zone is. It is
    // not among the options, which those of a URL would replace.
    onConnect: (client) => client.query("SET TimeZone = 'UTC'"),
    idleTimeoutMillis: 300_000,
    connectionTimeoutMillis: 60_000,
    keepAlive: true,
  });
  shared.stancebenchDatabase = new PrismaClient({ adapter, transactionOptions: { maxWait: 30_000, timeout: 60_000 } });
  return shared.stancebenchDatabase;
}

/** The process's client. It is made on first use, so that building the site needs no database. */
export function db(): PrismaClient {
  if (shared.stancebenchDatabase) return shared.stancebenchDatabase;
  const { databaseUrl } = readSettings();
  if (!databaseUrl) throw new Error("This process has no database. Start the site with `stancebench serve`.");
  return connect(databaseUrl);
}

export async function disconnect(): Promise<void> {
  await shared.stancebenchDatabase?.$disconnect();
  shared.stancebenchDatabase = undefined;
}

/** Prisma's codes for a server that is away, then PostgreSQL's for one that is stopping or starting, then pg's words. */
const OUT_OF_REACH =
  /\b(P1001|P1002|P1008|P1017|57P0[123]|ECONNREFUSED|ECONNRESET|EPIPE)\b|Can't reach database|closed the connection|connect ENOENT|Connection terminated|connection error|trying to connect|terminating connection|database system is/;

export const OUT_OF_REACH_MESSAGE = "The site cannot reach its database. Try again in a moment.";

/** Whether an error means that the database is away for now, and so is no fault of the request. */
export function isOutOfReach(error: unknown): boolean {
  return error instanceof Error && OUT_OF_REACH.test(`${(error as NodeJS.ErrnoException).code} ${error.message}`);
}

export function isUniqueViolation(error: unknown): boolean {
  return (error as { code?: string } | undefined)?.code === "P2002";
}
