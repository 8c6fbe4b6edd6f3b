"use client";

import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";

export default function ErrorPage({ error }: { error: Error & { digest?: string } }): ReactNode {
  const logged = error.digest ? ` If it keeps failing, give the site’s organiser the number ${error.digest}.` : "";
  return (
    <DeadEnd eyebrow="Error" title="The site could not answer" lede={`Try again in a moment.${logged}`}>
      <button type="button" className="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </DeadEnd>
  );
}
