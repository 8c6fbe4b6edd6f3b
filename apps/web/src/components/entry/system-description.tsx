import type { RegistrationView } from "@stancebench/competition/views/entry";
import type { ReactNode } from "react";

export function SystemDescription({ description, paperUrl, codeUrl }: RegistrationView["system"]): ReactNode {
  return (
    <>
      {description ? <p className="post">{description}</p> : <p className="muted">No description was given.</p>}
      {(paperUrl || codeUrl) && (
        <p className="row small">
          {Object.entries({ Paper: paperUrl, Code: codeUrl }).map(
            ([title, url]) =>
              url && (
                <a key={title} href={url} rel="nofollow ugc">
                  {title}
                </a>
              ),
          )}
        </p>
      )}
    </>
  );
}
