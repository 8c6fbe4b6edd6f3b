import { sessionViewer } from "@stancebench/competition/accounts/sessions";
import { tokenViewer } from "@stancebench/competition/accounts/tokens";
import { Forbidden, NotSignedIn } from "@stancebench/competition/errors";
import { isOwnOrigin } from "@stancebench/competition/public-url";
import type { Viewer } from "@stancebench/competition/viewer";
import { withTrial } from "../trial";

/** A browser adds cookies to requests that other sites cause, so a change by cookie must come from one of our pages. */
export async function authenticate({ method, headers }: Request): Promise<Viewer> {
  const authorization = headers.get("authorization");
  // Basic is a proxy's business.
  if (authorization && !/^basic /i.test(authorization)) {
    const token = /^bearer +(\S+)$/i.exec(authorization)?.[1];
    if (!token) throw new NotSignedIn('Write the header as "Authorization: Bearer TOKEN".');
    return tokenViewer(token);
  }
  const viewer = withTrial(await sessionViewer(headers), headers);
  if (
    viewer.user &&
    method !== "GET" &&
    method !== "HEAD" &&
    !isOwnOrigin(headers.get("origin"), headers.get("host"))
  ) {
    throw new Forbidden("This request did not come from a page of this site. From a script, use an API token.");
  }
  return viewer;
}
