"use client";

import { type ReactNode, useEffect, useState } from "react";

export function CopyButton({ text, what }: { text: string; what: string }): ReactNode {
  const [caption, setCaption] = useState("Copy");

  useEffect(() => {
    if (caption === "Copy") return;
    const timer = setTimeout(() => setCaption("Copy"), 2000);
    return () => clearTimeout(timer);
  }, [caption]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCaption("Copied");
    } catch {
      // Browsers keep the clipboard from sites on plain HTTP.
      setCaption("Select it to copy");
    }
  }

  return (
    <button type="button" className="button compact" onClick={copy}>
      <span aria-live="polite">{caption}</span>
      <span className="visually-hidden"> {what}</span>
    </button>
  );
}
