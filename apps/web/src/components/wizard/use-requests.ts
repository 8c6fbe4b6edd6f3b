import { useRef, useState } from "react";

interface Requests {
  busy: boolean;
  error?: string;
  setError(error?: string): void;
  /** Ignored while another is under way. What it throws becomes `error`. */
  run(request: () => Promise<void>): Promise<void>;
}

export function useRequests(): Requests {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  async function run(request: () => Promise<void>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setError(undefined);
    await request().catch(({ message }: Error) => setError(message));
    running.current = false;
    setBusy(false);
  }
  return { busy, error, setError, run };
}
