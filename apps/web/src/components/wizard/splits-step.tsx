import { counted } from "@stancebench/core/wording";
import { type Role, SPLITS, type SplitName } from "@stancebench/tasks/authoring/choices";
import type { ComponentProps, ReactNode } from "react";
import { Checkbox, SelectField, TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { columnFor, type Draft, hasRole, type StepProps, splitOfValue } from "./draft";

const SPLIT_TITLES = { train: "Train", dev: "Dev", test: "Test" };
const SPLIT_OPTIONS = SPLITS.map((value) => ({ value, title: SPLIT_TITLES[value] }));
const ROLE_OPTIONS = [
  { value: "mixed", title: "Rows to divide among the splits" },
  ...SPLIT_OPTIONS,
  { value: "unscored", title: "Test rows that are released but not scored" },
];

function Percent({
  onValue,
  ...field
}: { onValue(value: string): void } & ComponentProps<typeof TextField>): ReactNode {
  return (
    <TextField
      type="number"
      required
      min={0}
      max={99}
      step="any"
      onChange={({ target }) => onValue(target.value)}
      {...field}
    />
  );
}

function isDividedByShares(draft: Draft): boolean {
  return hasRole(draft, "mixed") && !columnFor(draft, "split");
}

export function splitsFault(draft: Draft): string | undefined {
  const total = SPLITS.reduce((sum, split) => sum + Number(draft.shares[split]), 0);
  return isDividedByShares(draft) && Math.abs(total - 100) > 1e-4
    ? `The shares add up to ${total}%, not 100%.`
    : undefined;
}

function Division({ draft, change }: StepProps): ReactNode {
  const column = columnFor(draft, "split");
  if (!column) {
    return (
      <Section
        level={3}
        title="Shares"
        note="Each split gets its share of every label and group. Copies of a text stay in one split."
      >
        <div className="row">
          {SPLITS.map((split) => (
            <Percent
              key={split}
              label={`${SPLIT_TITLES[split]} (%)`}
              min={split === "test" ? 1 : 0}
              max={100}
              value={draft.shares[split]}
              onValue={(value) => change({ shares: { ...draft.shares, [split]: value } })}
            />
          ))}
        </div>
      </Section>
    );
  }
  return (
    <Section level={3} title={`Values of ${column.name}`}>
      <div className="row">
        {column.labels?.map((value) => (
          <SelectField
            key={value}
            label={value}
            required
            options={[{ value: "", title: "Choose…" }, ...SPLIT_OPTIONS]}
            value={splitOfValue(draft, value) ?? ""}
            onChange={({ target }) =>
              target.value && change({ splitValues: [...draft.splitValues, [value, target.value as SplitName]] })
            }
          />
        ))}
      </div>
    </Section>
  );
}

export function SplitsStep({ draft, change }: StepProps): ReactNode {
  const { tables } = draft;
  const values = hasRole(draft, "mixed") ? (columnFor(draft, "split")?.labels ?? []) : [];
  const hasDev =
    isDividedByShares(draft) || hasRole(draft, "dev") || values.some((value) => splitOfValue(draft, value) === "dev");
  const partColumn = columnFor(draft, "part");
  const setRole = (at: number, role: Role): void => change({ tables: tables.with(at, { ...tables[at]!, role }) });
  return (
    <div className="sections">
      {tables.length > 1 && (
        <Section level={3} title="What each table holds">
          <div className="columns wizard-tables">
            {tables.map(({ file, rows, role }, at) => (
              <SelectField
                key={at}
                label={file}
                hint={counted(rows, "row")}
                options={ROLE_OPTIONS}
                value={role}
                onChange={({ target }) => setRole(at, target.value as Role)}
              />
            ))}
          </div>
        </Section>
      )}
      {hasRole(draft, "mixed") && <Division draft={draft} change={change} />}
      {!hasDev && (
        <Percent
          label="Share of train that becomes dev (%)"
          hint="Your tables have no dev rows."
          value={draft.devShare}
          onValue={(devShare) => change({ devShare })}
        />
      )}
      <Section level={3} title="What stays hidden" note="Teams get the test rows shuffled and without labels.">
        <div className="row top">
          {partColumn ? (
            <p>The column {partColumn.name} says which test rows are private.</p>
          ) : (
            <Percent
              label="Private share of test (%)"
              hint="It decides the final ranks, and is not shown until you publish. With 0 there are no parts."
              value={draft.privateShare}
              onValue={(privateShare) => change({ privateShare })}
            />
          )}
          <TextField
            label="Seed"
            hint="Decides which rows each share takes."
            type="number"
            required
            min={0}
            max={2 ** 31 - 1}
            value={draft.seed}
            onChange={({ target }) => change({ seed: target.value })}
          />
        </div>
        <Checkbox
          label="Hide the dev labels too"
          hint="Teams then get dev scores only from the site."
          checked={draft.hideDev}
          onChange={({ target }) => change({ hideDev: target.checked })}
        />
        {columnFor(draft, "id") && (
          <Checkbox
            label="Keep my ids on hidden rows"
            hint="They are replaced otherwise: ids often follow the labels, or let teams look a post up."
            checked={draft.keepIds}
            onChange={({ target }) => change({ keepIds: target.checked })}
          />
        )}
      </Section>
    </div>
  );
}
