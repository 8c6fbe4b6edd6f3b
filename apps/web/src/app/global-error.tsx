"use client";

import "@/styles/index.css";
import type { ComponentProps, ReactNode } from "react";
import ErrorPage from "./error";

/** Stands in for the whole layout, whose header fails when the database does. */
export default function GlobalError(props: ComponentProps<typeof ErrorPage>): ReactNode {
  return (
    <html lang="en">
      <body>
        <title>Error · Stancebench</title>
        <main className="contained">
          <ErrorPage {...props} />
        </main>
      </body>
    </html>
  );
}
