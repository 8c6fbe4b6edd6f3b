import { Failure } from "@stancebench/core/errors";

/** What is asked for is absent, closed or too large, so asking again cannot help. */
export class NotOnHub extends Failure {
  constructor(
    /** Holds for anyone, where `fix` is for whoever runs the command. */
    readonly reason: string,
    fix = "",
  ) {
    super(`${reason} ${fix}`.trim());
  }
}

/** Sorts an error reply as huggingface_hub does. The hub answers 401 for a name that does not exist. */
export function refusalOf({ status, headers, url }: Response, name: string, endpoint: string): Failure {
  const code = headers.get("x-error-code");
  if (headers.get("x-error-message") === "Invalid credentials in Authorization header") {
    return new Failure(`${endpoint} does not accept the token. Renew HF_TOKEN, or unset it.`);
  }
  if (code === "RevisionNotFound") return new NotOnHub(`${name} names no branch, tag or commit on ${endpoint}.`);
  if (code === "GatedRepo") {
    return new NotOnHub(`${name} is gated.`, `Accept its terms on ${endpoint}, and set HF_TOKEN to your token.`);
  }
  if (headers.get("x-error-message") === "Access to this resource is disabled.") {
    return new NotOnHub(`${name} has been disabled on ${endpoint}.`);
  }
  // A CDN or a proxy in front of it may refuse a download, which says nothing about the model.
  const { origin } = new URL(url);
  if (origin !== new URL(endpoint).origin && !code && status === 403) {
    return new Failure(
      `${origin} refused the download of ${name} (HTTP 403). Try again, or let this machine reach it.`,
    );
  }
  if (code !== "EgressLimitReached" && [401, 403, 404].includes(status)) {
    return new NotOnHub(
      `${name} is not on ${endpoint}, or is private (HTTP ${status}).`,
      "Check the name, or set HF_TOKEN to a token that may read it.",
    );
  }
  const cause = status === 429 ? "is limiting requests" : "failed";
  return new Failure(`${endpoint} ${cause} (HTTP ${status}) when asked for ${name}. Try again later.`);
}
