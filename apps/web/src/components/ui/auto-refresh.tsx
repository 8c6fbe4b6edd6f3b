"use client";

import { useRouter } from "next/navigation";
import { useEffect, useTransition } from "react";

/** Renders the page again every few seconds while it is in view, and never twice at once. */
export function AutoRefresh({ seconds }: { seconds: number }): null {
  const router = useRouter();
  const [refreshing, startTransition] = useTransition();
  useEffect(() => {
    if (refreshing) return;
    const timer = setInterval(() => document.hidden || startTransition(() => router.refresh()), seconds * 1000);
    return () => clearInterval(timer);
  }, [router, refreshing, seconds]);
  return null;
}
