import type { TaskView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { Notice } from "@/components/ui/notice";

export function TaskNotReady({ task }: { task: TaskView }): ReactNode {
  if (task.state === "loading") {
    return (
      <Notice tone="info" title="The site is still fetching this task’s data.">
        Its leaderboards and uploads open when that is done: reload this page in a minute.
      </Notice>
    );
  }
  return (
    <div className="tight">
      <Notice tone="warn" title="This task’s data is unavailable.">
        The site could not fetch it, so it has no leaderboards and takes no uploads for now.
      </Notice>
      {task.unavailable && <CodeBlock>{task.unavailable}</CodeBlock>}
    </div>
  );
}
