import type { ReactNode } from "react";
import { oneOf, type Query } from "@/lib/query";

const MAX_LENGTH = 200;

export function searchText(query: Query): string | undefined {
  return oneOf(query, "q")?.trim().slice(0, MAX_LENGTH);
}

/** `keep` is the rest of the page's query. */
export function TeamSearch({ q, keep }: { q?: string; keep: Record<string, string | undefined> }): ReactNode {
  return (
    <search>
      <form className="board-search">
        {Object.entries(keep).map(
          ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
        )}
        <input
          type="search"
          name="q"
          defaultValue={q}
          maxLength={MAX_LENGTH}
          placeholder="Find a team"
          aria-label="Find a team"
        />
        <button type="submit" className="button">
          Search
        </button>
      </form>
    </search>
  );
}
