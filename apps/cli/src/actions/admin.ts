import { INVITATION_DAYS } from "@stancebench/competition/accounts/limits";
import { makeOrganiser, newOrganiserLink } from "@stancebench/competition/accounts/organisers";
import { operatorResetLink } from "@stancebench/competition/accounts/password-reset";
import { makeTaskOrganiser, newTaskOrganiserLink } from "@stancebench/competition/hosting/operator";
import { publicUrl } from "@stancebench/competition/public-url";
import { addTeam } from "@stancebench/competition/teams/operated";
import { withDatabase } from "@stancebench/db/open";
import { printable, printResult } from "../terminal/print";

async function linkTo(makePath: () => Promise<string>): Promise<string> {
  const origin = publicUrl()?.origin ?? `http://localhost:${process.env.PORT || 3000}`;
  return origin + (await withDatabase(makePath));
}

export async function addTeamAction(name: string, { json }: { json?: boolean }): Promise<void> {
  printResult(
    await withDatabase(() => addTeam(name)),
    json,
    ({ team, token }) =>
      `Added the team ${team}. Its token is shown only this once:\n\n  export STANCEBENCH_TOKEN=${token}`,
  );
}

export async function addOrganiserAction(
  email: string | undefined,
  { task, json }: { task?: string; json?: boolean },
): Promise<void> {
  // An empty --task, as from an unset variable, must not grant the whole site.
  const ofSite = task === undefined;
  const role = ofSite ? "an organiser" : `an organiser of ${task}`;
  if (email) {
    const organiser = await withDatabase(() => (ofSite ? makeOrganiser(email) : makeTaskOrganiser(task, email)));
    printResult(organiser, json, ({ name, email }) => printable(`${name} (${email}) is now ${role}.`));
    return;
  }
  const link = await linkTo(ofSite ? newOrganiserLink : () => newTaskOrganiserLink(task));
  const time = ofSite ? "a day" : `${INVITATION_DAYS} days`;
  printResult({ link }, json, () => `Whoever opens this link first, within ${time}, becomes ${role}:\n\n  ${link}`);
}

export async function resetPasswordAction(email: string, { json }: { json?: boolean }): Promise<void> {
  const link = await linkTo(() => operatorResetLink(email));
  printResult(
    { link },
    json,
    () => `Send this link to the account's own address. It works once, within a day:\n\n  ${link}`,
  );
}
