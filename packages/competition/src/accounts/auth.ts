import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { apiKey } from "@better-auth/api-key";
import { db } from "@stancebench/db/client";
import { log } from "@stancebench/settings/log";
import { readSettings } from "@stancebench/settings/settings";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { betterAuth } from "better-auth/minimal";
import { publicUrl } from "../public-url";
import { newSecret } from "../secrets";
import { COOKIE_PREFIX, MAX_PASSWORD_LENGTH, MAX_TOKEN_NAME, MIN_PASSWORD_LENGTH, SESSION_DAYS } from "./limits";

/** Signs the session cookies. It is linked into place, so processes that start together agree on one whole secret. */
function siteSecret(): string {
  const path = join(readSettings().home, "secret");
  if (!existsSync(path)) {
    const draft = `${path}-${process.pid}`;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(draft, newSecret() + newSecret(), { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
    rmSync(draft);
  }
  return readFileSync(path, "utf8");
}

/** Its HTTP routes are not mounted: the site calls it from its own forms, under its own rate limits. */
function createAuth() {
  const url = publicUrl();
  return betterAuth({
    baseURL: url?.origin ?? "http://localhost",
    // Given as a list, or BETTER_AUTH_SECRETS in the environment would take its place.
    secrets: [{ version: 1, value: siteSecret() }],
    database: prismaAdapter(db(), { provider: "postgresql", transaction: true }),
    emailAndPassword: { enabled: true, minPasswordLength: MIN_PASSWORD_LENGTH, maxPasswordLength: MAX_PASSWORD_LENGTH },
    // A page cannot set a cookie, so a session that slid would outlive its cookie anyway.
    session: { expiresIn: SESSION_DAYS * 86_400, disableSessionRefresh: true },
    advanced: { cookiePrefix: COOKIE_PREFIX, useSecureCookies: url?.protocol === "https:" },
    telemetry: { enabled: false },
    // It would log every mistyped password, but also has the only word of errors that it swallows, as on signing out.
    logger: {
      log(_level, message, ...details) {
        const error = details.find((detail) => detail instanceof Error);
        if (error) log.error("An account request failed", { message, error });
      },
    },
    plugins: [
      apiKey({
        defaultPrefix: "sb_",
        defaultKeyLength: 40,
        maximumNameLength: MAX_TOKEN_NAME,
        enableMetadata: true,
        startingCharactersConfig: { charactersLength: 8 },
        rateLimit: { enabled: false },
      }),
    ],
  });
}

type Auth = ReturnType<typeof createAuth>;

const instances = new WeakMap<object, Auth>();

export function auth(): Auth["api"] {
  if (!instances.has(db())) instances.set(db(), createAuth());
  return instances.get(db())!.api;
}
