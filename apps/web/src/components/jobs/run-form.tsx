import type { OfferedSystem } from "@stancebench/competition/views/job";
import type { TaskView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { startRunAction } from "@/actions/jobs";
import { ActionForm } from "@/components/ui/action-form";
import { type Option, SelectField, TextArea, TextField } from "@/components/ui/field";

const DEVICES = [
  { value: "any", title: "Any runner" },
  { value: "gpu", title: "Only a GPU" },
];

function optionsOf(names: Iterable<string>): Option[] {
  return [...names].map((name) => ({ value: name, title: name }));
}

export function RunForm({ task, systems }: { task: TaskView; systems: OfferedSystem[] }): ReactNode {
  const names = systems.flatMap(({ name, variants }) => [name, ...variants.map((variant) => `${name} ${variant}`)]);
  const presets = new Set(systems.flatMap((system) => system.presets));
  const subtasks = task.subtasks.map(({ id, title }) => ({ value: id, title }));
  return (
    <ActionForm action={startRunAction} submit="Start the run" values={{ task: task.id }}>
      <div className="model-options">
        <SelectField label="System" name="system" options={optionsOf(names)} />
        <SelectField label="Preset" name="preset" options={optionsOf(presets)} defaultValue="cpu" />
        <SelectField label="Subtask" name="subtask" options={[{ value: "", title: "All it can" }, ...subtasks]} />
        <SelectField label="Runs on" name="device" options={DEVICES} />
        <TextField label="Seed (optional)" name="seed" type="number" min={0} placeholder="1" />
        <TextArea label="Settings (optional)" name="set" rows={2} hint="One key=value a line, as for bench --set." />
      </div>
    </ActionForm>
  );
}
