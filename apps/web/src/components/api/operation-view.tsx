import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Operation } from "./operations";

/** The API's descriptions use no Markdown but backticks. */
function withCode(text: string): ReactNode {
  return text.split("`").map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part));
}

export function OperationView({ operation }: { operation: Operation }): ReactNode {
  const { anchor, method, path, summary, description, needsToken, inputs, replies } = operation;
  return (
    <section className="operation tight" id={anchor}>
      <h3>
        {summary} {needsToken && <Badge tone="warn">Needs a token</Badge>}
      </h3>
      <p className="route">
        <Badge tone={method === "GET" ? "info" : "good"}>{method}</Badge>
        <code>{path}</code>
      </p>
      {description && <p className="muted">{withCode(description)}</p>}
      <dl className="terms">
        {inputs.map(({ name, kind, required, description }) => [
          <dt key={`${name}-name`}>
            <code>{name}</code>
          </dt>,
          <dd key={name}>
            <span className="muted">
              {kind}
              {required && ", required"}.
            </span>{" "}
            {withCode(description)}
          </dd>,
        ])}
        {replies.map(({ status, description, fields }) => [
          <dt key={`${status}-name`}>
            <Badge tone={status.startsWith("2") ? "good" : "bad"}>{status}</Badge>
          </dt>,
          <dd key={status}>
            {withCode(description)}
            {fields.length > 0 && <code className="subline">{`{ ${fields.join(", ")} }`}</code>}
          </dd>,
        ])}
      </dl>
    </section>
  );
}
