import {
  disagreementsSchema,
  hardItemsSchema,
  judgedItemSchema,
  threadPostSchema,
} from "@stancebench/core/analysis/models";
import * as z from "zod";
import { pagedSchema } from "./paging";

const itemTextSchema = z.object({
  text: z.string(),
  fields: z.record(z.string(), z.string()),
  /** The item's whole thread, in reading order. Empty in a task that has none. */
  thread: z.array(threadPostSchema),
});

export const cellItemsSchema = pagedSchema.extend({ items: z.array(judgedItemSchema.extend(itemTextSchema.shape)) });

export const comparedItemsSchema = pagedSchema.extend({
  items: z.array(disagreementsSchema.shape.a.element.extend(itemTextSchema.shape)),
});

export const hardItemsViewSchema = pagedSchema.extend({
  systems: hardItemsSchema.shape.systems,
  items: z.array(hardItemsSchema.shape.items.element.extend(itemTextSchema.shape)),
});

export type ItemText = z.infer<typeof itemTextSchema>;
export type CellItems = z.infer<typeof cellItemsSchema>;
export type ComparedItems = z.infer<typeof comparedItemsSchema>;
export type HardItemsView = z.infer<typeof hardItemsViewSchema>;
