import * as z from "zod";

export const pageQuerySchema = z.object({
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
  pageSize: z.coerce.number().int().min(1).max(1_000).default(50),
});

export const pagedSchema = z.object({
  page: z.number().int(),
  pageSize: z.number().int(),
  /** Over all pages. */
  total: z.number().int(),
});

export type PageQuery = Partial<z.infer<typeof pageQuerySchema>>;
export type Paged = z.infer<typeof pagedSchema>;

export function pageOf<T>(rows: readonly T[], query: PageQuery): Paged & { rows: T[] } {
  const { page, pageSize } = pageQuerySchema.parse(query);
  return { page, pageSize, total: rows.length, rows: rows.slice((page - 1) * pageSize, page * pageSize) };
}

/** One page of a table, from its count and a query for its rows. */
export async function pageFrom<T>(
  query: PageQuery,
  count: Promise<number>,
  read: (range: { skip: number; take: number }) => Promise<T[]>,
): Promise<Paged & { rows: T[] }> {
  const { page, pageSize } = pageQuerySchema.parse(query);
  const [total, rows] = await Promise.all([count, read({ skip: (page - 1) * pageSize, take: pageSize })]);
  return { page, pageSize, total, rows };
}
