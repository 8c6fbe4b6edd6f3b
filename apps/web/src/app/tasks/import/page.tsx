import { mayCreateTasks } from "@stancebench/competition/tasks/create";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page-header";
import { ImportForm } from "@/components/wizard/import-form";
import { viewer } from "@/server/session";

export const metadata: Metadata = { title: "Import a task" };

export default async function ImportTaskPage(): Promise<ReactNode> {
  if (!mayCreateTasks(await viewer())) notFound();
  const lede = (
    <>
      Bring a task from another site or from <code>stancebench task export --gold</code>, or{" "}
      <a href="/tasks/new">start from a table</a>.
    </>
  );
  return (
    <div className="page wizard">
      <PageHeader eyebrow="Organise" title="Import a task" lede={lede} />
      <ImportForm />
    </div>
  );
}
