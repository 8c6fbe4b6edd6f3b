import type { Subtask } from "@stancebench/core/task";
import type { ReactNode } from "react";
import { Badge, LabelName } from "@/components/ui/badge";

export function SubtaskRules({ subtask }: { subtask: Subtask }): ReactNode {
  const aliases = Object.entries(subtask.aliases).map(([alias, label]) => `${alias} is read as ${label}`);
  return (
    <div className="tight">
      <h3>{subtask.title}</h3>
      {subtask.description && <p>{subtask.description}</p>}
      <dl className="terms">
        <dt>Labels</dt>
        <dd>
          <span className="row labels">
            {subtask.labels.map((label) => (
              <LabelName key={label}>{label}</LabelName>
            ))}
          </span>
          {aliases.length > 0 && <span className="subline">{aliases.join("; ")}.</span>}
        </dd>
        {subtask.metrics.map(({ id, title, description }, position) => [
          <dt key={`${id}-name`}>{title}</dt>,
          <dd key={id}>
            {description} {position === 0 && <Badge tone="info">Ranks the board</Badge>}
          </dd>,
        ])}
      </dl>
    </div>
  );
}
