import * as sessions from "@stancebench/competition/accounts/sessions";
import { requirePerson } from "@stancebench/competition/accounts/viewers";
import { publicUrl } from "@stancebench/competition/public-url";
import type { Viewer } from "@stancebench/competition/viewer";
import { parseSetCookieHeader, toCookieOptions } from "better-auth/cookies";
import { cookies, headers } from "next/headers";
import { cache } from "react";
import { clientAddress, RATE_LIMITS } from "./rate-limits";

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

export const viewer: () => Promise<Viewer> = cache(async () => sessions.sessionViewer(await cookieHeaders()));

export async function signUp(account: sessions.Credentials & { name: string }): Promise<void> {
  await RATE_LIMITS.signUpsByAddress.spend(clientAddress(await headers()));
  await setCookies(await sessions.signUp(account));
}

/** Guesses count by address and account together, so that a stranger cannot lock someone out before a deadline. */
async function withPasswordLimit(email: string, attempt: () => Promise<string[]>): Promise<void> {
  const address = clientAddress(await headers());
  const key = `${address} ${sessions.normalEmail(email)}`;
  await RATE_LIMITS.signInsByAddress.spend(address);
  await RATE_LIMITS.wrongPasswords.spend(key);
  await setCookies(await attempt());
  await RATE_LIMITS.wrongPasswords.forget(key);
}

export function signIn(credentials: sessions.Credentials): Promise<void> {
  return withPasswordLimit(credentials.email, () => sessions.signIn(credentials));
}

export async function signOut(): Promise<void> {
  await setCookies(await sessions.signOut(await cookieHeaders()));
}

export async function changePassword({ current, next }: { current: string; next: string }): Promise<void> {
  const { email } = requirePerson(await viewer());
  await withPasswordLimit(email, async () => sessions.changePassword(await cookieHeaders(), current, next));
}

/** What makes a path into a link that can be sent to someone. */
export async function siteOrigin(): Promise<string> {
  return publicUrl()?.origin ?? `http://${(await headers()).get("host")}`;
}
