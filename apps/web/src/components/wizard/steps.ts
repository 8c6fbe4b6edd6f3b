import type { ChoiceName } from "@stancebench/tasks/authoring/findings";
import type { ReactNode } from "react";
import { ColumnsStep, columnsFault } from "./columns-step";
import { DescriptionStep } from "./description-step";
import type { Draft, StepProps } from "./draft";
import { ScoringStep, scoringFault } from "./scoring-step";
import { SplitsStep, splitsFault } from "./splits-step";

interface Step {
  title: string;
  note?: string;
  Fields?(props: StepProps): ReactNode;
  /** What keeps the organiser on this step. */
  faultOf?(draft: Draft): string | undefined;
  choices?: ChoiceName[];
}

export const STEPS: Step[] = [
  {
    title: "Tables",
    note: "One table with a row for each text, or one for each split: choose them all at once. Nothing is stored until the last step.",
  },
  {
    title: "Columns",
    note: "A column that is left out is not stored, and never reaches a team.",
    Fields: ColumnsStep,
    faultOf: columnsFault,
    choices: ["idColumn", "textColumn", "claimColumn", "groupColumn", "releasedColumns", "subtasks"],
  },
  {
    title: "Splits",
    Fields: SplitsStep,
    faultOf: splitsFault,
    choices: ["roles", "splits", "devShare", "parts", "seed"],
  },
  { title: "Scoring", Fields: ScoringStep, faultOf: scoringFault, choices: ["labels", "metrics"] },
  { title: "Description", Fields: DescriptionStep, choices: ["id", "title", "summary", "description", "credit"] },
  {
    title: "Review",
    note: "The draft gets a live dev phase and a blind test phase. You set their dates and quotas next, before teams can see it.",
  },
];

export function stepOf(choice: string | undefined): number | undefined {
  const step = STEPS.findIndex(({ choices }) => choices?.includes(choice as ChoiceName));
  return step < 0 ? undefined : step;
}
