import { mayCreateTasks } from "@stancebench/competition/tasks/create";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { PageHeader } from "@/components/ui/page-header";
import { Wizard } from "@/components/wizard/wizard";
import { viewer } from "@/server/session";

export const metadata: Metadata = { title: "New task" };

export default async function NewTaskPage(): Promise<ReactNode> {
  if (!mayCreateTasks(await viewer())) notFound();
  const lede = (
    <>
      Turn a labelled table into a draft that only you can see, or <a href="/tasks/import">import an exported task</a>.
    </>
  );
  return (
    <div className="page wizard">
      <PageHeader eyebrow="Organise" title="New task" lede={lede} />
      <Wizard />
    </div>
  );
}
