import { listTasks } from "@stancebench/competition/tasks/catalogue";
import type { ReactNode } from "react";
import { TaskList } from "@/components/task/task-list";
import { Empty } from "@/components/ui/empty";
import { Section } from "@/components/ui/section";
import { viewer } from "@/server/session";

const STEPS = {
  "Get the data": "Each task’s page has its splits as plain tables, its metric, and an example file to copy.",
  "Upload predictions":
    "The score comes back at once. A file that can’t be read costs nothing: you are told the line and the fix.",
  "See what is real":
    "Scores carry intervals, and ranks carry ranges. Test two systems against each other, and read the posts they get wrong.",
};

export default async function HomePage(): Promise<ReactNode> {
  const asking = await viewer();
  const tasks = await listTasks(asking);
  const hosted = tasks.filter(({ builtIn }) => !builtIn).reverse();
  const real = [...hosted, ...tasks.filter(({ builtIn, sample }) => builtIn && !sample)];
  const samples = tasks.filter(({ builtIn, sample }) => builtIn && sample);
  return (
    <div className="sections">
      <header className="hero">
        <h1>Shared tasks in stance and rumour classification</h1>
        <p className="lede">
          Upload your predictions and get the official score, beside the baselines and the published results. Then find
          out which differences are more than noise.
        </p>
      </header>
      <Section
        title="Tasks"
        id="tasks"
        action={
          asking.organiser && (
            <a className="button" href="/tasks/new">
              Host a task
            </a>
          )
        }
      >
        {real.length > 0 ? <TaskList tasks={real} /> : <Empty title="This site has no tasks yet" />}
      </Section>
      <Section title="How it works">
        <ol className="steps plain-list">
          {Object.entries(STEPS).map(([title, text]) => (
            <li key={title} className="tight">
              <h3>{title}</h3>
              <p className="muted">{text}</p>
            </li>
          ))}
        </ol>
      </Section>
      {samples.length > 0 && (
        <Section title="Samples" note="For trying the site. A score on these says nothing about real posts.">
          <TaskList tasks={samples} />
        </Section>
      )}
    </div>
  );
}
