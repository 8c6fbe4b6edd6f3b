import { entryStatus } from "@stancebench/competition/entries/status";
import type { HostedTeam } from "@stancebench/competition/views/hosting";
import type { PhaseView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { setAllowanceAction } from "@/actions/console/teams";
import { describeQuotaUse } from "@/components/entry/quota";
import { InstantField } from "@/components/phase/instant-field";
import { PhaseBadge } from "@/components/phase/phase-rules";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { viewer } from "@/server/session";
import { KnownLabelsChoice, type Splits } from "./known-labels";

interface AllowanceProps {
  task: string;
  phase: PhaseView;
  team: HostedTeam;
  splits: Splits;
}

export async function Allowance({ task, phase, team, splits }: AllowanceProps): Promise<ReactNode> {
  const granted = team.allowances.find((each) => each.phase === phase.id);
  const status = await entryStatus(await viewer(), { task, phase: phase.id }, team.teamId);
  return (
    <section className="card stack" aria-label={`Allowance for ${phase.title}`}>
      <div className="tight">
        <h3>
          {phase.title} <PhaseBadge phase={phase} />
        </h3>
        {status && <p className="muted small">{describeQuotaUse(status.quota)}</p>}
      </div>
      <ActionForm
        action={setAllowanceAction}
        submit="Save the allowance"
        look=""
        values={{ task, phase: phase.id, team: team.teamId }}
        edits
      >
        <div className="row top">
          <TextField
            label="Extra uploads"
            hint="In all, beyond the limits."
            name="extra"
            type="number"
            min={0}
            defaultValue={granted?.extra ?? 0}
          />
          <InstantField
            label="Own deadline"
            name="closesAt"
            defaultValue={granted?.closesAt}
            empty="Empty: the same as everyone’s."
            deadline
          />
        </div>
        <KnownLabelsChoice splits={splits.filter(({ id }) => id === phase.split)} />
      </ActionForm>
    </section>
  );
}
