const GRACE_MS = 10_000;

/** What a child tells `serve`: that it is up, or why it never will be. */
export type ChildMessage = { ready: true; port?: number } | { failure: string };

export function tellParent(message: ChildMessage): void {
  process.send!(message);
}

/**
 * A child stops when its channel to `serve` closes, which also happens if `serve` is killed. It leaves Ctrl-C to
 * `serve`, which stops things in order.
 */
export function stopWithParent(finish: () => Promise<unknown>): void {
  const stop = (): void => {
    setTimeout(() => process.exit(0), GRACE_MS);
    finish().finally(() => process.exit(0));
  };
  if (!process.connected) stop();
  process.once("disconnect", stop).once("SIGTERM", stop);
  process.on("SIGINT", () => {});
}
