import { LRUCache } from "lru-cache";

export type Memo<T> = (key: string, compute: () => Promise<T>) => Promise<T>;

/**
 * Remembers the latest results, and lets callers that arrive together share one computation. A key must name all that
 * its result depends on: nothing is ever invalidated, so any number of site processes stay right.
 */
export function memo<T>(size: number): Memo<T> {
  const results = new LRUCache<string, Promise<T>>({ max: size });
  return (key, compute) => {
    let result = results.get(key);
    if (!result) {
      result = compute();
      results.set(key, result);
      result.catch(() => results.delete(key));
    }
    return result;
  };
}
