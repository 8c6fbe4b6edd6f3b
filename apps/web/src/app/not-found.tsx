import type { Metadata } from "next";
import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";

export const metadata: Metadata = { title: "Not found" };

export default function NotFound(): ReactNode {
  return (
    <DeadEnd
      eyebrow="Not found"
      title="There is nothing at this address"
      lede="The link may be mistyped. If it leads to one of your team’s submissions, sign in and follow it again."
    />
  );
}
