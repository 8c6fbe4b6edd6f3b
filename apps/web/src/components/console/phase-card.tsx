import type { PhaseView, TaskView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import {
  closePhaseAction,
  deletePhaseAction,
  openPhaseAction,
  publishAction,
  unpublishAction,
  updatePhaseAction,
} from "@/actions/console/phases";
import { PhaseBadge, PhaseRules } from "@/components/phase/phase-rules";
import { ActionForm } from "@/components/ui/action-form";
import type { Splits } from "./known-labels";
import { PhaseFields } from "./phase-fields";

interface PhaseProps {
  task: TaskView;
  phase: PhaseView;
}

/** The one step that moves a phase on: open, close, publish, or take back. */
export function NextPhaseStep({ task, phase: { id, title, state, publishedAt } }: PhaseProps): ReactNode {
  if (task.draft) return null;
  const shared = { about: title, look: "", values: { task: task.id, phase: id } };
  if (publishedAt) {
    const confirm = `Hide the results of ${title} again? Anyone may have saved what was shown.`;
    return <ActionForm key="back" {...shared} action={unpublishAction} submit="Unpublish" confirm={confirm} />;
  }
  const steps = {
    upcoming: { action: openPhaseAction, submit: "Open now", confirm: `Open ${title} and release its items now?` },
    open: { action: closePhaseAction, submit: "Close now", confirm: `Stop taking uploads to ${title} now?` },
    closed: {
      action: publishAction,
      submit: "Publish",
      look: "primary",
      confirm: `Publish ${title}? Everyone will see its scores and their analysis, which gives its gold labels away.`,
    },
  };
  return <ActionForm key={state} {...shared} {...steps[state]} />;
}

export function PhaseCard({ task, phase, splits }: PhaseProps & { splits: Splits }): ReactNode {
  const values = { task: task.id, phase: phase.id };
  return (
    <section className="card stack" aria-label={phase.title}>
      <div className="row spread">
        <h3>
          {phase.title} <PhaseBadge phase={phase} />
        </h3>
        <NextPhaseStep task={task} phase={phase} />
      </div>
      <PhaseRules phase={phase} />
      <details>
        <summary>Edit</summary>
        <div className="stack">
          <ActionForm action={updatePhaseAction} submit="Save the phase" values={values} edits>
            {/* “Close now” must not leave an old deadline in the form. */}
            <PhaseFields
              key={JSON.stringify(phase)}
              phase={phase}
              splits={splits.filter(({ id }) => id === phase.split)}
            />
          </ActionForm>
          <ActionForm
            action={deletePhaseAction}
            submit="Delete the phase"
            look="compact danger"
            values={values}
            confirm={`Delete ${phase.title}?`}
          />
        </div>
      </details>
    </section>
  );
}
