export type Query = Record<string, string | string[] | undefined>;

export interface PageProps<Name extends string = never> {
  params: Promise<Record<Name, string>>;
  searchParams: Promise<Query>;
}

export function allOf(query: Query, name: string): string[] {
  return [query[name] ?? []].flat().filter((value) => value !== "");
}

export function oneOf(query: Query, name: string): string | undefined {
  return allOf(query, name)[0];
}

/** A page number that makes no sense means the first page. */
export function pageNumber(query: Query): number {
  const page = oneOf(query, "page") ?? "";
  return /^[1-9]\d{0,5}$/.test(page) ? Number(page) : 1;
}

export type QueryValues = Record<string, string | number | string[] | undefined>;

export function withQuery(path: string, values: QueryValues): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    for (const each of [value ?? []].flat()) if (each !== "") search.append(name, String(each));
  }
  return search.size > 0 ? `${path}?${search}` : path;
}

/** Where to go after a form. Only a path on this site is followed, so that a link can't send people elsewhere. */
export function returnPath(wanted: string | undefined, fallback: string): string {
  if (!wanted || !/^\/(?![/\\])[\x21-\x7e]*$/.test(wanted)) return fallback;
  // Once its dots are resolved, /.//elsewhere names a host.
  return new URL(wanted, "http://localhost").pathname.startsWith("//") ? fallback : wanted;
}
