"use server";

import { issueResetLink, requestPasswordReset, resetPassword } from "@stancebench/competition/accounts/password-reset";
import { normalEmail } from "@stancebench/competition/accounts/sessions";
import { verifyEmail } from "@stancebench/competition/accounts/verification";
import { mailedInvitation } from "@stancebench/competition/teams/mailed-invitation";
import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { limitMail, mailVerification } from "@/server/mail";
import { signInAfterReset, siteOrigin, viewer } from "@/server/session";
import { attempt, type FormState, textOf } from "./form-state";

export async function sendVerificationAction(): Promise<FormState> {
  return attempt(async () => {
    await mailVerification(await viewer());
    return { done: "We have sent another link." };
  });
}

export async function verifyEmailAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    await verifyEmail(await viewer(), textOf(form, "secret"));
    redirect("/account");
  });
}

export async function requestResetAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const email = normalEmail(textOf(form, "email"));
    await limitMail(email);
    await requestPasswordReset(email);
    return { done: "If that address has an account, a link is on its way to it." };
  });
}

export async function issueResetAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const path = await issueResetLink(await viewer(), textOf(form, "email"));
    return {
      done: "Send this link to the account’s own address, whoever asked for it. It works once, within a day.",
      secret: { name: "reset link", value: `${await siteOrigin()}${path}` },
    };
  });
}

export async function resetPasswordAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const password = textOf(form, "password");
    await signInAfterReset({ email: await resetPassword(textOf(form, "secret"), password), password });
    redirect("/account");
  });
}

export async function mailInvitationAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const email = normalEmail(textOf(form, "email"));
    await mailedInvitation(await viewer(), textOf(form, "team"), email, () => limitMail(email));
    refresh();
    return { done: `We have sent the invitation to ${email}.` };
  });
}
