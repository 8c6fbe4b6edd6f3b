import type { ReactNode } from "react";
import { withQuery } from "@/lib/query";

/** `next` is the page to come back to. */
export function SignInLinks({ next }: { next: string }): ReactNode {
  return (
    <>
      <a className="button primary" href={withQuery("/sign-up", { next })}>
        Create an account
      </a>
      <a className="button" href={withQuery("/sign-in", { next })}>
        Sign in
      </a>
    </>
  );
}
