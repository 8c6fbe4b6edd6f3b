import { db } from "@stancebench/db/client";
import { type Mailbox, startMailbox } from "@stancebench/testing/mailbox";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { mailInvitation } from "../mail/messages";
import { mailSettings } from "../mail/settings";
import { createTeam } from "../teams/teams";
import { installQuiz, person, refreshed, useDatabase } from "../testing/fixture";
import { VISITOR, type Viewer } from "../viewer";
import { makeOrganiser } from "./organisers";
import {
  issueResetLink,
  operatorResetLink,
  readResetLink,
  requestPasswordReset,
  resetPassword,
} from "./password-reset";
import { changePassword, sessionViewer, signIn, signUp } from "./sessions";
import { createToken, tokenViewer } from "./tokens";
import { needsVerification, requireVerified, sendVerification, verifyEmail } from "./verification";

useDatabase();

const password = "correct horse";
const secretOf = (link) => link.split("/").at(-1);

async function account(email) {
  const cookies = await signUp({ name: "Someone", email, password });
  const headers = new Headers({ cookie: cookies.map((line) => line.split(";")[0]).join("; ") });
  return { headers, viewer: await sessionViewer(headers) };
}

describe("a site with mail", () => {
  let mailbox: Mailbox;
  beforeAll(async () => {
    mailbox = await startMailbox();
    for (const [name, value] of Object.entries(mailbox.settings)) vi.stubEnv(name, value);
    vi.stubEnv("STANCEBENCH_URL", "https://tasks.example.org");
  });
  afterAll(() => mailbox.stop());

  it("confirms an address only for its own account, once", async () => {
    const { viewer } = await account("new@example.org");
    await expect(requireVerified(viewer)).rejects.toThrow("Confirm your email");
    await sendVerification(viewer);
    const link = await mailbox.linkTo("new@example.org");
    expect(link).toMatch(/^https:\/\/tasks\.example\.org\/verify-email\//);
    expect(JSON.stringify(await db().verification.findMany())).not.toContain(secretOf(link));
    await expect(verifyEmail(await person(), secretOf(link))).rejects.toThrow("another account");
    await expect(resetPassword(secretOf(link), password)).rejects.toThrow("used or has expired");
    await verifyEmail(viewer, secretOf(link));
    await requireVerified(viewer);
    await expect(verifyEmail(viewer, secretOf(link))).rejects.toThrow("used or has expired");
  });

  it("gives an address's owner the account that a stranger made with it", async () => {
    const stranger = await account("owner@example.org");
    await requestPasswordReset(" Owner@example.org");
    await requestPasswordReset("owner@example.org");
    const [first, second] = [await mailbox.linkTo("owner@example.org"), await mailbox.linkTo("owner@example.org")];
    await expect(resetPassword(secretOf(first), "short")).rejects.toThrow("8 to 128");
    const tries = await Promise.allSettled([1, 2].map(() => resetPassword(secretOf(first), "battery staple")));
    expect(tries.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(await readResetLink(secretOf(second))).toBeUndefined();
    expect(await sessionViewer(stranger.headers)).toBe(VISITOR);
    await expect(signIn({ email: "owner@example.org", password })).rejects.toThrow("don't match");
    await signIn({ email: "owner@example.org", password: "battery staple" });
    expect(await needsVerification(stranger.viewer)).toBe(false);
  });

  it("answers the same for an address with no account, and mails nobody", async () => {
    await requestPasswordReset("nobody@example.org");
    expect(mailbox.messages).toEqual([]);
  });

  it("invites one address, and keeps names out of the headers", async () => {
    const invitation = { from: "Eve\r\nBcc: more@example.org", what: "join", path: "/join/x" };
    expect(() => mailInvitation({ ...invitation, to: "a@example.org, b@example.org" })).toThrow("not an email");
    await mailInvitation({ ...invitation, to: "guest@example.org" });
    expect(mailbox.messages).toMatchObject([{ to: ["guest@example.org"], subject: "An invitation on Stancebench" }]);
    await expect(mailInvitation({ ...invitation, to: "a@refused.example.org" })).rejects.toThrow("could not send");
  });

  it("lets no organiser make a reset link", async () => {
    await expect(issueResetLink({ ...(await person()), organiser: true }, "new@example.org")).rejects.toThrow("own");
  });

  it("explains a wrong SMTP_URL without repeating it", () => {
    vi.stubEnv("SMTP_URL", "me:hunter2@mail");
    expect(mailSettings).toThrow(/^Write SMTP_URL like (?!.*hunter2)/);
  });
});

describe("a site with no mail", () => {
  let organiser: Viewer;
  beforeAll(async () => {
    vi.stubEnv("SMTP_URL", "");
    await account("organiser@example.org");
    organiser = await person();
    await makeOrganiser(organiser.user.email);
    organiser = await refreshed(organiser);
    await installQuiz("other");
  });

  it("takes an organiser's link, which ends the tokens and proves no address", async () => {
    const { viewer } = await account("forgetful@example.org");
    const team = await createTeam(viewer, "Forgetful");
    const { token } = await createToken(await refreshed(viewer), team.id, "laptop");
    await resetPassword(secretOf(await issueResetLink(organiser, "forgetful@example.org")), "battery staple");
    await signIn({ email: "forgetful@example.org", password: "battery staple" });
    await expect(tokenViewer(token)).rejects.toThrow("revoked");
    expect(await db().user.findUnique({ where: { id: viewer.user.id } })).toMatchObject({ emailVerified: false });
  });

  it("gives no link to a task's organiser", async () => {
    const host = { ...(await person()), organises: ["other"] };
    await expect(issueResetLink(host, "forgetful@example.org")).rejects.toThrow("whole site");
  });

  it("gives a site's organiser no way into another organiser's account, or another's task", async () => {
    await makeOrganiser("organiser@example.org");
    await expect(issueResetLink(organiser, "organiser@example.org")).rejects.toThrow("admin reset-password");

    const { viewer } = await account("entrant@example.org");
    const early = secretOf(await issueResetLink(organiser, "entrant@example.org"));
    const team = await createTeam(viewer, "Entrants");
    await db().registration.create({ data: { taskId: "other", teamId: team.id, status: "approved" } });
    await expect(issueResetLink(organiser, "entrant@example.org")).rejects.toThrow("do not organise");
    await expect(resetPassword(early, "battery staple")).rejects.toThrow("used or has expired");
    await resetPassword(secretOf(await operatorResetLink("entrant@example.org")), "battery staple");
  });

  it("ends a link when its time is up, or the password is changed", async () => {
    const { headers } = await account("careful@example.org");
    const expired = secretOf(await operatorResetLink("careful@example.org"));
    await db().verification.updateMany({ data: { expiresAt: new Date() } });
    expect(await readResetLink(expired)).toBeUndefined();
    const link = secretOf(await operatorResetLink("careful@example.org"));
    expect(await readResetLink(link)).toBe("careful@example.org");
    await changePassword(headers, password, "battery staple");
    expect(await readResetLink(link)).toBeUndefined();
  });
});
