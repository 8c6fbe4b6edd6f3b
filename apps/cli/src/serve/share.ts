/**
 * Runs `work` once at a time. Those who call while it runs share the next run, so each gets a result that was begun
 * after they asked, and a crowd costs no more than two callers.
 */
export function shareRuns<T>(work: () => Promise<T>): () => Promise<T> {
  let current: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  return () => {
    next ??= current.then(() => {
      next = undefined;
      return work();
    });
    current = next.catch(() => {});
    return next;
  };
}
