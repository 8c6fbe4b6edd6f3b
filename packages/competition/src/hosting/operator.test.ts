import { expect, it } from "vitest";
import { hostContest } from "../testing/contest";
import { installQuiz, person, refreshed, useDatabase } from "../testing/fixture";
import { auditLog } from "./audit";
import { getConsole } from "./console";
import { makeTaskOrganiser, newTaskOrganiserLink } from "./operator";
import { acceptOrganiserInvitation, removeOrganiser } from "./organisers";

useDatabase();

it("hands a task to a new organiser by a link, who can then remove the lost account", async () => {
  const lost = await hostContest(await person("Lost"), "orphan", { draft: true });
  const heir = await person("Heir");
  await acceptOrganiserInvitation(heir, (await newTaskOrganiserLink("orphan")).split("/").at(-1));
  const organiser = await refreshed(heir);
  await removeOrganiser(organiser, "orphan", lost.user.id);
  expect(await getConsole(await refreshed(lost), "orphan")).toBeUndefined();
  expect((await auditLog(organiser, "orphan")).entries.slice(1, 3)).toMatchObject([
    { action: "add-organiser", actor: expect.stringContaining("Heir") },
    { action: "invite-organiser", actor: "The site's operator" },
  ]);
});

it("gives an account that task and nothing more, and records it once", async () => {
  await hostContest(await person(), "named");
  const { user } = await person("Ada");
  for (const email of [user.email.toUpperCase(), user.email]) await makeTaskOrganiser("named", email);
  const ada = await refreshed({ user });
  expect(ada).toMatchObject({ organiser: false, organises: ["named"] });
  expect((await auditLog(ada, "named")).entries.slice(0, 2)).toMatchObject([
    { actor: "The site's operator", summary: `Made Ada <${user.email}> an organiser` },
    { action: "open-task" },
  ]);
});

it("refuses an unknown address, and a task that is unknown or built in", async () => {
  await installQuiz("built-in", { builtIn: true });
  await expect(makeTaskOrganiser("named", "nobody@example.org")).rejects.toThrow("Nobody has signed up");
  for (const task of ["", "built-in"])
    await expect(newTaskOrganiserLink(task)).rejects.toThrow("Choose named or orphan");
});
