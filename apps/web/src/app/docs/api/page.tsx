import type { Metadata } from "next";
import type { ReactNode } from "react";
import { OperationView } from "@/components/api/operation-view";
import { operationsOf } from "@/components/api/operations";
import { CodeBlock } from "@/components/ui/code-block";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { openApiDocument } from "@/server/api/routes/all";
import { siteOrigin } from "@/server/session";

export const metadata: Metadata = { title: "API" };

export default async function ApiPage(): Promise<ReactNode> {
  const operations = operationsOf(openApiDocument());
  const upload = [
    'curl -H "Authorization: Bearer $STANCEBENCH_TOKEN" -F file=@answer.json',
    `${await siteOrigin()}/api/v1/tasks/rumoureval2019/phases/test/submissions`,
  ].join(" \\\n  ");
  return (
    <div className="with-aside">
      <div className="sections">
        <div className="stack">
          <PageHeader title="API" lede="Submit from a script, and read every board and analysis as JSON." />
          <p className="measure">
            Public boards need no account. To submit, make a <a href="/account#tokens">token</a> and send it with the
            file:
          </p>
          <CodeBlock copy="command">{upload}</CodeBlock>
          <p className="measure">
            A refused file gets <code>{"{ problems }"}</code>, and any other failure <code>{"{ error }"}</code>, each
            with the cause and the fix. The <a href="/api/v1/openapi.json">OpenAPI document</a> has every reply’s full
            schema.
          </p>
        </div>
        <Section title="Routes">
          <div className="ruled">
            {operations.map((operation) => (
              <OperationView key={operation.anchor} operation={operation} />
            ))}
          </div>
        </Section>
      </div>
      <nav className="contents" aria-label="Routes">
        <p className="eyebrow">Routes</p>
        {operations.map(({ anchor, summary }) => (
          <a key={anchor} href={`#${anchor}`}>
            {summary}
          </a>
        ))}
      </nav>
    </div>
  );
}
