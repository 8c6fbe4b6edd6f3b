import type { ReactNode } from "react";
import ReactMarkdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { ScrollFrame } from "./table";

const components: Components = {
  // The page has its own title.
  h1: "h2",
  // An image would tell another site who reads this page.
  img: ({ src, alt }) => <a href={typeof src === "string" ? src : undefined}>{alt || "Image"}</a>,
  pre: ({ children }) => (
    <div className="code-block">
      <pre>{children}</pre>
    </div>
  ),
  table: ({ children }) => (
    <ScrollFrame label="Table">
      <table>{children}</table>
    </ScrollFrame>
  ),
};

/** Raw HTML in the source is shown as text, and script addresses are dropped from links. */
export function Markdown({ children }: { children: string }): ReactNode {
  return (
    <div className="prose">
      <ReactMarkdown remarkPlugins={[remarkGfm]} components={components}>
        {children}
      </ReactMarkdown>
    </div>
  );
}
