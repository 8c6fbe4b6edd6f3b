import { taskOverlap } from "@stancebench/competition/analysis/task";
import type { PhaseAddress } from "@stancebench/competition/views/board";
import { counted, formatCount } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { viewer } from "@/server/session";

export async function Overlap({ address, split }: { address: PhaseAddress; split: string }): Promise<ReactNode> {
  const overlap = await taskOverlap(await viewer(), address);
  if (!overlap) return <p className="muted">This task has no labelled training split to check against.</p>;
  const { items, repeated, conflicting, examples } = overlap;
  const all = counted(items, `scored ${split} item`);
  if (repeated === 0) return <p className="conclusion">None of the {all} repeats a training text.</p>;
  return (
    <>
      <p className="conclusion">
        Training also has the text of {formatCount(repeated)} of the {all}
        {conflicting > 0 && `, and labels ${formatCount(conflicting)} of them differently`}.
      </p>
      <details>
        <summary>Show {counted(examples.length, "example")}</summary>
        <ol className="items ruled plain-list" aria-label="Repeated texts">
          {examples.map(({ id, trainId, text, conflicting }) => (
            <li key={id} className="item">
              <p className="post" dir="auto">
                {text}
              </p>
              <p className="row item-facts">
                <span>
                  {split} <code>{id}</code>
                </span>
                <span>
                  train <code>{trainId}</code>
                </span>
                {conflicting && <Badge tone="warn">Labelled differently</Badge>}
              </p>
            </li>
          ))}
        </ol>
      </details>
    </>
  );
}
