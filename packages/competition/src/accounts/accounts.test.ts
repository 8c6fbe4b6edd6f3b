import { statSync } from "node:fs";
import { join } from "node:path";
import { db } from "@stancebench/db/client";
import { describe, expect, it } from "vitest";
import { acceptInvitation, invite, readInvitation, revokeInvitation } from "../teams/invitations";
import { addTeam } from "../teams/operated";
import { createTeam, getTeam, removeMember } from "../teams/teams";
import { installQuiz, person, refreshed, teamOwner, useDatabase } from "../testing/fixture";
import { VISITOR, type Viewer } from "../viewer";
import { claimOrganiserLink, makeOrganiser, newOrganiserLink } from "./organisers";
import { changePassword, sessionViewer, signIn, signOut, signUp } from "./sessions";
import { createOrganiserToken, createToken, listTokens, revokeToken, tokenViewer } from "./tokens";
import { viewerOf } from "./viewers";

useDatabase();

const secretOf = (path: string) => path.split("/").at(-1)!;
const asHeaders = (cookies: string[]) => new Headers({ cookie: cookies.map((line) => line.split(";")[0]).join("; ") });

async function joined(owner: Viewer) {
  const member = await person();
  await acceptInvitation(member, secretOf((await invite(owner, owner.teams[0]!.id)).path));
  return refreshed(member);
}

describe("an account", () => {
  const account = { name: "First", email: "First@example.org ", password: "correct horse" };

  it("is no organiser for being first, or for asking to be", async () => {
    const cookies = await signUp({ ...account, organiser: true } as typeof account);
    expect(cookies[0]).toMatch(/HttpOnly.*SameSite=Lax/);
    expect(await sessionViewer(asHeaders(cookies))).toMatchObject({
      user: { email: "first@example.org" },
      organiser: false,
    });
    expect(statSync(join(process.env.STANCEBENCH_HOME!, "secret")).mode & 0o777).toBe(0o600);
  });

  it("explains what is wrong with a form", async () => {
    await expect(signUp(account)).rejects.toThrow("already an account");
    await expect(signUp({ ...account, email: "new@example.org", password: "short" })).rejects.toThrow("at least 8");
    await expect(signUp({ ...account, email: "nobody" })).rejects.toThrow("name@example.org");
    await expect(signIn({ ...account, password: "wrong horse" })).rejects.toThrow("don't match");
  });

  it("loses its other sessions with its old password, and this one on signing out", async () => {
    const [one, other] = [asHeaders(await signIn(account)), asHeaders(await signIn(account))];
    const renewed = asHeaders(await changePassword(one, account.password, "battery staple"));
    expect(await sessionViewer(other)).toBe(VISITOR);
    expect((await sessionViewer(renewed)).user).toBeDefined();
    await signOut(renewed);
    expect(await sessionViewer(renewed)).toBe(VISITOR);
  });

  it("becomes an organiser by the newest link, once, or from the command line", async () => {
    const [old, link] = [secretOf(await newOrganiserLink()), secretOf(await newOrganiserLink())];
    const people = await Promise.all([person(), person(), person()]);
    await expect(claimOrganiserLink(people[0], old)).rejects.toThrow("used or has expired");
    await Promise.allSettled(people.map((claimant) => claimOrganiserLink(claimant, link)));
    expect(await db().user.count({ where: { organiser: true } })).toBe(1);
    expect(await makeOrganiser("FIRST@example.org")).toEqual({ name: "First", email: "first@example.org" });
  });
});

describe("a team", () => {
  it("needs a name that no other team could be taken to have", async () => {
    const owner = await teamOwner("  Naïve\tBayes ");
    expect(owner.teams[0]!.name).toBe("Naïve Bayes");
    await expect(createTeam(owner, "naivebayes")).rejects.toThrow("already a team");
    await expect(createTeam(owner, "\u200b\0")).rejects.toThrow("cannot be empty");
    await expect(createTeam(VISITOR, "Nobody")).rejects.toThrow("Sign in");
  });

  it("admits one person for each link, and hides its members from the rest", async () => {
    const owner = await teamOwner("Inviting");
    const teamId = owner.teams[0]!.id;
    const secret = secretOf((await invite(owner, teamId, "for a friend")).path);
    await acceptInvitation(owner, secret);
    const guests = await Promise.all([person(), person(), person()]);
    await Promise.allSettled(guests.map((guest) => acceptInvitation(guest, secret)));
    expect((await getTeam(owner, teamId))!.members.map(({ role }) => role)).toEqual(["owner", "member"]);
    expect(await getTeam(VISITOR, teamId)).toMatchObject({ name: "Inviting", members: [], invitations: [] });
  });

  it("lets only its owner invite, revoke and remove", async () => {
    const owner = await teamOwner("Guarded");
    const teamId = owner.teams[0]!.id;
    const member = await joined(owner);
    const secret = secretOf((await invite(owner, teamId)).path);
    const [{ id }] = (await getTeam(owner, teamId))!.invitations;
    await expect(invite(member, teamId)).rejects.toThrow("owner");
    await expect(revokeInvitation(member, id)).rejects.toThrow("owner");
    await expect(removeMember(member, teamId, owner.user!.id)).rejects.toThrow("owner");
    await db().invitation.update({ where: { id }, data: { expiresAt: new Date(0) } });
    expect(await readInvitation(secret)).toBeUndefined();
  });

  it("passes to a member when its owner leaves, and frees its name when the last one does", async () => {
    const owner = await teamOwner("Passing");
    const teamId = owner.teams[0]!.id;
    const member = await joined(owner);
    const secret = secretOf((await invite(owner, teamId)).path);
    await removeMember(owner, teamId, owner.user!.id);
    expect((await refreshed(member)).teams[0]!.role).toBe("owner");
    expect(await readInvitation(secret)).toBeUndefined();
    await removeMember(member, teamId, member.user!.id);
    await createTeam(member, "Passing");
  });
});

describe("a token", () => {
  it("acts for one team, with none of its owner's other rights", async () => {
    const first = await teamOwner("Tokens one");
    await createTeam(first, "Tokens two");
    await makeOrganiser(first.user!.email);
    const owner = await refreshed(first);
    const { token } = await createToken(owner, owner.teams[1]!.id, "laptop");
    const viewer = await tokenViewer(token);
    expect(viewer).toMatchObject({ organiser: false, teams: [{ name: "Tokens two" }] });
    await expect(createToken(viewer, viewer.teams[0]!.id, "more")).rejects.toThrow("cannot do that");
    expect(JSON.stringify(await db().apikey.findMany())).not.toContain(token);
  });

  it("stops working when it is revoked by its owner, or its owner is removed", async () => {
    const owner = await teamOwner("Revoking");
    const teamId = owner.teams[0]!.id;
    const member = await joined(owner);
    const kept = await createToken(member, teamId, "kept");
    const revoked = await createToken(member, teamId, "revoked");
    const { id } = (await listTokens(member)).find(({ name }) => name === "revoked")!;
    await revokeToken(owner, id);
    await tokenViewer(revoked.token);
    await revokeToken(member, id);
    await expect(tokenViewer(revoked.token)).rejects.toThrow("unknown or revoked");
    await tokenViewer(kept.token);
    await removeMember(owner, teamId, member.user!.id);
    await expect(tokenViewer(kept.token)).rejects.toThrow("unknown or revoked");
  });

  it("can run one task, for as long as its owner organises it", async () => {
    const { user } = await teamOwner("Hosts");
    for (const taskId of ["one", "two"]) {
      await installQuiz(taskId);
      await db().taskRole.create({ data: { taskId, userId: user!.id, role: "organiser" } });
    }
    const owner = await viewerOf(user!.id);
    await expect(createOrganiserToken(await person(), "one", "theirs")).rejects.toThrow("tasks that you organise");
    const { token } = await createOrganiserToken(owner, "one", "script");
    expect(await tokenViewer(token)).toMatchObject({ teams: [], organises: ["one"], previews: [] });
    await db().taskRole.deleteMany({ where: { taskId: "one" } });
    await expect(tokenViewer(token)).rejects.toThrow("unknown or revoked");
  });

  it("comes with a team that the operator adds", async () => {
    expect((await tokenViewer((await addTeam("Scripted")).token)).teams).toMatchObject([{ name: "Scripted" }]);
  });
});
