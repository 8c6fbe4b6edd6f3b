"use server";

import { claimOrganiserLink } from "@stancebench/competition/accounts/organisers";
import { createOrganiserToken, createToken, revokeToken } from "@stancebench/competition/accounts/tokens";
import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { returnPath } from "@/lib/query";
import { changePassword, signIn, signOut, signUp, viewer } from "@/server/session";
import { attempt, type FormState, textOf } from "./form-state";

export async function signUpAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    await signUp({ name: textOf(form, "name"), email: textOf(form, "email"), password: textOf(form, "password") });
    redirect(returnPath(textOf(form, "next"), "/account"));
  });
}

export async function signInAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    await signIn({ email: textOf(form, "email"), password: textOf(form, "password") });
    redirect(returnPath(textOf(form, "next"), "/account"));
  });
}

export async function signOutAction(): Promise<FormState> {
  return attempt(async () => {
    await signOut();
    redirect("/");
  });
}

export async function changePasswordAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    await changePassword({ current: textOf(form, "current"), next: textOf(form, "replacement") });
    return { done: "Your password has changed." };
  });
}

export async function createTokenAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const [asking, scope, name] = [await viewer(), textOf(form, "team"), textOf(form, "name")];
    const task = /^task:(.+)/.exec(scope)?.[1];
    const { token } = await (task ? createOrganiserToken(asking, task, name) : createToken(asking, scope, name));
    refresh();
    return { done: "Copy the token now: it is not shown again.", secret: { name: "token", value: token } };
  });
}

export async function revokeTokenAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    await revokeToken(await viewer(), textOf(form, "token"));
    refresh();
    return {};
  });
}

export async function claimOrganiserAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    await claimOrganiserLink(await viewer(), textOf(form, "secret"));
    redirect("/account");
  });
}
