import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import { isAPIError } from "better-auth/api";
import { typedLine } from "../typed-text";
import { VISITOR, type Viewer } from "../viewer";
import { auth } from "./auth";
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./limits";
import { revokeAccountLinks } from "./links";
import { requirePerson, viewerOf } from "./viewers";

export interface Credentials {
  email: string;
  password: string;
}

const MESSAGES: Record<string, string> = {
  FAILED_TO_CREATE_USER: "The account could not be made. If you have just signed up, sign in; if not, try again.",
  INVALID_EMAIL: "That is not an email address. Write it like name@example.org.",
  INVALID_EMAIL_OR_PASSWORD: "That email address and password don't match an account.",
  INVALID_PASSWORD: "That is not your current password.",
  PASSWORD_TOO_SHORT: `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`,
  PASSWORD_TOO_LONG: `A password can have at most ${MAX_PASSWORD_LENGTH} characters.`,
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: "There is already an account with that email address. Sign in instead.",
  VALIDATION_ERROR: "Give an email address, like name@example.org, and a password.",
};

/** The Set-Cookie headers of a call that succeeds, or a message for the form. */
async function cookiesFrom(call: Promise<{ headers: Headers }>): Promise<string[]> {
  try {
    return (await call).headers.getSetCookie();
  } catch (error) {
    if (!isAPIError(error) || error.statusCode >= 500) throw error;
    throw new UsageError(MESSAGES[error.body?.code ?? ""] ?? error.message);
  }
}

export function normalEmail(typed: string): string {
  return typedLine(typed, "An email address", { min: 1, max: 254 }).toLowerCase();
}

export async function signUp({ name, email, password }: Credentials & { name: string }): Promise<string[]> {
  const body = { name: typedLine(name, "Your name", { min: 1, max: 100 }), email: normalEmail(email), password };
  return cookiesFrom(auth().signUpEmail({ body, returnHeaders: true }));
}

export async function signIn({ email, password }: Credentials): Promise<string[]> {
  return cookiesFrom(auth().signInEmail({ body: { email: normalEmail(email), password }, returnHeaders: true }));
}

export function signOut(headers: Headers): Promise<string[]> {
  return cookiesFrom(auth().signOut({ headers, returnHeaders: true }));
}

/** Also ends the account's other sessions, and any link that would reset the password. */
export async function changePassword(
  headers: Headers,
  currentPassword: string,
  newPassword: string,
): Promise<string[]> {
  const { id } = requirePerson(await sessionViewer(headers));
  const body = { currentPassword, newPassword, revokeOtherSessions: true };
  const cookies = await cookiesFrom(auth().changePassword({ headers, body, returnHeaders: true }));
  await revokeAccountLinks(db(), "reset-password", id);
  return cookies;
}

export async function sessionViewer(headers: Headers): Promise<Viewer> {
  if (!headers.has("cookie")) return VISITOR;
  const session = await auth()
    .getSession({ headers })
    .catch((error: Error) => {
      // better-auth wraps a lost database in an error of its own, which would pass for a fault of the site's.
      throw error.cause ?? error;
    });
  return session ? viewerOf(session.user.id) : VISITOR;
}
