import type { Problem } from "@stancebench/core/problem";
import { formatCount } from "@stancebench/core/wording";
import type { ReactNode } from "react";

interface ProblemListProps {
  problems: Problem[];
  tone: "bad" | "warn";
}

function placeOf({ code, file, line, subtask }: Problem): string {
  const cause = code.replaceAll("-", " ").replace(/^./, (first) => first.toUpperCase());
  return [cause, subtask, file, line && `line ${formatCount(line)}`].filter(Boolean).join(" · ");
}

function Examples({ problem: { examples = [], count = 0 } }: { problem: Problem }): ReactNode {
  if (examples.length === 0) return null;
  return (
    <ul className="problem-examples plain-list" aria-label="Examples">
      {examples.map(({ line, id, value }) => (
        <li key={`${line} ${id} ${value}`}>
          {line !== undefined && <span className="muted">line {line}</span>}
          {id !== undefined && <span>{id}</span>}
          {value !== undefined && <strong>“{value}”</strong>}
        </li>
      ))}
      {count > examples.length && <li className="muted">and {formatCount(count - examples.length)} more</li>}
    </ul>
  );
}

export function ProblemList({ problems, tone }: ProblemListProps): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul className="stack plain-list" aria-label={tone === "bad" ? "Problems" : "Warnings"}>
      {problems.map((problem) => (
        <li key={placeOf(problem) + problem.message} className="problem card tight" data-tone={tone}>
          <p className="problem-place">{placeOf(problem)}</p>
          <p>{problem.message}</p>
          <Examples problem={problem} />
        </li>
      ))}
    </ul>
  );
}
