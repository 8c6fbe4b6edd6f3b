import * as sessions from "@stancebench/competition/accounts/sessions";
import { requirePerson } from "@stancebench/competition/accounts/viewers";
import { publicUrl } from "@stancebench/competition/public-url";
import type { Viewer } from "@stancebench/competition/viewer";
import { Failure } from "@stancebench/core/errors";
import { parseSetCookieHeader, toCookieOptions } from "better-auth/cookies";
import { cookies, headers } from "next/headers";
import { cache } from "react";
import { mailVerification } from "./mail";
import { clientAddress, RATE_LIMITS } from "./rate-limits";
import { TRIAL_COOKIE, withTrial } from "./trial";

/** From the cookie store and not the request, so that the page which follows a sign-in already sees it. */
async function cookieHeaders(): Promise<Headers> {
  const cookie = (await cookies()).toString();
  return new Headers(cookie ? { cookie } : {});
}

async function setCookies(lines: string[]): Promise<void> {
  const store = await cookies();
  for (const [name, cookie] of lines.flatMap((line) => [...parseSetCookieHeader(line)])) {
    store.set(name, cookie.value, toCookieOptions(cookie));
  }
}

export const viewer: () => Promise<Viewer> = cache(async () => {
  const sent = await cookieHeaders();
  return withTrial(await sessions.sessionViewer(sent), sent);
});

export async function signUp(account: sessions.Credentials & { name: string }): Promise<void> {
  await RATE_LIMITS.signUpsByAddress.spend(clientAddress(await headers()));
  await setCookies(await sessions.signUp(account));
  // The account exists even if its mail fails, and its page offers to send another.
  await mailVerification(await sessions.sessionViewer(await cookieHeaders())).catch((error) => {
    if (!(error instanceof Failure)) throw error;
  });
}

/** Guesses count by address and account together, so that a stranger cannot lock someone out before a deadline. */
async function guessKey(email: string): Promise<string> {
  return `${clientAddress(await headers())} ${sessions.normalEmail(email)}`;
}

async function withPasswordLimit(email: string, attempt: () => Promise<string[]>): Promise<void> {
  const key = await guessKey(email);
  await RATE_LIMITS.signInsByAddress.spend(clientAddress(await headers()));
  await RATE_LIMITS.wrongPasswords.spend(key);
  await setCookies(await attempt());
  await RATE_LIMITS.wrongPasswords.forget(key);
}

export function signIn(credentials: sessions.Credentials): Promise<void> {
  return withPasswordLimit(credentials.email, () => sessions.signIn(credentials));
}

/** The wrong guesses that led to a reset must not keep its owner out. */
export async function signInAfterReset(credentials: sessions.Credentials): Promise<void> {
  await RATE_LIMITS.wrongPasswords.forget(await guessKey(credentials.email));
  await setCookies(await sessions.signIn(credentials));
}

export async function signOut(): Promise<void> {
  await setCookies(await sessions.signOut(await cookieHeaders()));
  (await cookies()).delete(TRIAL_COOKIE);
}

export async function changePassword({ current, next }: { current: string; next: string }): Promise<void> {
  const { email } = requirePerson(await viewer());
  await withPasswordLimit(email, async () => sessions.changePassword(await cookieHeaders(), current, next));
}

/** What makes a path into a link that can be sent to someone. */
export async function siteOrigin(): Promise<string> {
  return publicUrl()?.origin ?? `http://${(await headers()).get("host")}`;
}
