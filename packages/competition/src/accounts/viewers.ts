import { db } from "@stancebench/db/client";
import { Forbidden, NotSignedIn } from "../errors";
import { VISITOR, type Viewer } from "../viewer";

type Person = NonNullable<Viewer["user"]>;

export async function viewerOf(userId: string): Promise<Viewer> {
  const [row] = await db().$queryRaw<(Person & Pick<Viewer, "teams" | "organiser" | "organises">)[]>`
    SELECT u.id, u.name, u.email, u.organiser,
      ARRAY(SELECT "taskId" FROM "TaskRole" WHERE "userId" = u.id AND role = 'organiser') AS organises,
      to_json(ARRAY(
        SELECT json_build_object('id', t.id, 'name', t.name, 'role', m.role)
        FROM "Membership" m JOIN "Team" t ON t.id = m."teamId" WHERE m."userId" = u.id ORDER BY m."createdAt"
      )) AS teams
    FROM "User" u WHERE u.id = ${userId}`;
  if (!row) return VISITOR;
  const { teams, organiser, organises, ...user } = row;
  return { user, viaToken: false, teams, organiser, organises };
}

/** Someone who is signed in. A leaked token must not be able to invite people or make more tokens. */
export function requirePerson({ user, viaToken }: Viewer): Person {
  if (!user) throw new NotSignedIn("Sign in first.");
  if (viaToken) throw new Forbidden("An API token cannot do that. Sign in on the site.");
  return user;
}
