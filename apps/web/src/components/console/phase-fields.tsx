import type { PhaseView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { InstantField } from "@/components/phase/instant-field";
import { BOARDS } from "@/components/phase/phase-rules";
import { Checkbox, SelectField, TextField } from "@/components/ui/field";
import { KnownLabelsChoice, type Splits } from "./known-labels";

export function PhaseFields({ phase, splits }: { phase: Partial<PhaseView>; splits: Splits }): ReactNode {
  const limit = (name: "dailyLimit" | "totalLimit" | "finalLimit", label: string, hint: string): ReactNode => (
    <TextField label={label} hint={hint} name={name} type="number" min={1} defaultValue={phase[name]} />
  );
  return (
    <div className="stack phase-fields">
      <TextField label="Title" name="title" required defaultValue={phase.title} autoComplete="off" />
      <div className="row top">
        <InstantField label="Opens" name="opensAt" defaultValue={phase.opensAt} empty="Empty: when the task opens." />
        <InstantField
          label="Closes"
          name="closesAt"
          defaultValue={phase.closesAt}
          empty="Empty: no deadline."
          deadline
        />
      </div>
      <SelectField
        label="Board"
        name="board"
        defaultValue={phase.board}
        options={Object.entries(BOARDS).map(([value, title]) => ({ value, title }))}
      />
      <div className="when-frozen">
        <InstantField label="Frozen from" name="frozenAt" defaultValue={phase.frozenAt} empty="Empty: from now." />
      </div>
      <div className="row top">
        {limit("dailyLimit", "Uploads a day", "For each team. Empty: no limit.")}
        {limit("totalLimit", "Uploads in all", "Only scored files count.")}
        {limit("finalLimit", "Final submissions", "Empty: a team’s best counts.")}
      </div>
      <div className="tight">
        <Checkbox
          label="Take models as well as prediction files"
          name="acceptsModels"
          defaultChecked={phase.acceptsModels}
        />
        <Checkbox
          label="Withhold the texts"
          hint="Teams never see the items, so they can only send models."
          name="withholdsItems"
          defaultChecked={phase.withholdsItems}
        />
        <KnownLabelsChoice splits={splits} />
      </div>
    </div>
  );
}
