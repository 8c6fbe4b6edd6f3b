import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/source-code-pro/wght.css";
import "@fontsource-variable/source-serif-4/opsz.css";
import "@fontsource-variable/source-serif-4/opsz-italic.css";
import "@/styles/index.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { SiteHeader } from "@/components/frame/site-header";
import { TrialBanner } from "@/components/frame/trial-banner";

// A build has no database to read.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Stancebench", template: "%s · Stancebench" },
  description: "Shared tasks in stance and rumour classification, with official scores and leaderboards.",
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <a className="skip-link" href="#content">
          Skip to the content
        </a>
        <SiteHeader />
        <TrialBanner />
        <main id="content" className="contained">
          {children}
        </main>
        <footer className="site-footer">
          <div className="contained row spread">
            <p>Each data set belongs to its authors: its task’s page says whom to cite.</p>
            <a href="/api/v1/openapi.json">OpenAPI document</a>
          </div>
        </footer>
      </body>
    </html>
  );
}
