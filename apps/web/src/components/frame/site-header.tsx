import type { ReactNode } from "react";
import { viewer } from "@/server/session";

/** Three scores with their intervals. */
function Mark(): ReactNode {
  return (
    <svg width="22" height="22" viewBox="0 0 24 24" aria-hidden="true" fill="currentColor">
      <path d="M10 4.5h13M5 12h14M1 19.5h12" stroke="currentColor" strokeWidth="1.6" strokeLinecap="round" />
      <circle cx="16.5" cy="4.5" r="2.7" />
      <circle cx="12" cy="12" r="2.7" />
      <circle cx="7" cy="19.5" r="2.7" />
    </svg>
  );
}

export async function SiteHeader(): Promise<ReactNode> {
  const { user } = await viewer();
  return (
    <header className="site-header">
      <div className="contained">
        <a className="wordmark" href="/">
          <Mark />
          Stancebench
        </a>
        <nav aria-label="Site">
          <a className="site-link" href="/#tasks">
            Tasks
          </a>
          <a className="site-link" href="/docs/api">
            API
          </a>
          {user ? (
            <a className="site-link" href="/account">
              Account
            </a>
          ) : (
            <a className="site-link" href="/sign-in">
              Sign in
            </a>
          )}
        </nav>
      </div>
    </header>
  );
}
