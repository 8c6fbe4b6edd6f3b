import type { TaskView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { CreateTeamForm } from "@/components/account/create-team-form";
import { SignInLinks } from "@/components/account/sign-in-links";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { CodeBlock } from "@/components/ui/code-block";
import { Empty } from "@/components/ui/empty";
import { Fact, Facts } from "@/components/ui/facts";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { UploadForm } from "@/components/upload/upload-form";
import { chosenPhase, requireTask } from "@/lib/lookups";
import { taskPath, teamPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { siteOrigin, viewer } from "@/server/session";

export const generateMetadata = taskMetadata("submit");

/** The form, or the step that stands between the viewer and it. */
async function NextStep({ task, phase }: { task: TaskView; phase: string }): Promise<ReactNode> {
  const { user, teams } = await viewer();
  const open = task.phases.filter(({ state }) => state === "open");
  const here = taskPath(task.id, "submit", { phase });
  if (open.length === 0) return <Empty title="No phase is open">This task takes no uploads at present.</Empty>;
  if (!user) {
    return (
      <Empty title="Sign in to submit" action={<SignInLinks next={here} />}>
        An account needs a name, an email address and a password. You come straight back here.
      </Empty>
    );
  }
  if (teams.length === 0) {
    return (
      <div className="card">
        <Section
          title="Name your team"
          note="Boards list teams, even teams of one. To join a team instead, ask its owner for an invitation link."
        >
          <CreateTeamForm next={here} />
        </Section>
      </div>
    );
  }
  return (
    <>
      <noscript>
        <Notice tone="warn">This form needs JavaScript. Without it, submit from a terminal.</Notice>
      </noscript>
      <UploadForm
        task={task.id}
        subtasks={task.subtasks}
        phases={open.map(({ id, title }) => ({ value: id, title }))}
        firstPhase={(open.find(({ id }) => id === phase) ?? open[0]!).id}
        teams={teams.map(({ id, name }) => ({ value: id, title: name }))}
      />
    </>
  );
}

export default async function SubmitPage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const task = await requireTask((await params).task);
  if (task.state !== "ready") return <TaskPage task={task} tab="submit" />;
  const phase = chosenPhase(task, await searchParams).id;
  const { teams } = await viewer();
  const command = `stancebench submit FILE --task ${task.id} --phase ${phase} --server ${await siteOrigin()}`;
  return (
    <TaskPage task={task} tab="submit" keep={{ phase }}>
      <div className="with-aside">
        <div>
          <NextStep task={task} phase={phase} />
        </div>
        <aside>
          <Facts>
            <Fact name="The file">
              One prediction for every id of the phase’s split. See the{" "}
              <a href={`${taskPath(task.id)}#format`}>format and an example</a>.
            </Fact>
            <Fact name="Check only">Reads the file and reports its problems, without scoring or storing it.</Fact>
            {teams.length > 0 && (
              <Fact name="Earlier uploads">
                {teams.map(({ id, name }) => (
                  <p key={id}>
                    <a href={teamPath(id)}>{name}</a>
                  </p>
                ))}
              </Fact>
            )}
            <Fact name="From a terminal">
              <div className="tight">
                <p>
                  With an <a href="/account#tokens">API token</a> in <code>STANCEBENCH_TOKEN</code>:
                </p>
                <CodeBlock>{command}</CodeBlock>
              </div>
            </Fact>
          </Facts>
        </aside>
      </div>
    </TaskPage>
  );
}
