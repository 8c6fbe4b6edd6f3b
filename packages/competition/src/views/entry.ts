import * as z from "zod";

const useSchema = z.object({ limit: z.number().int(), used: z.number().int() });

export const quotaSchema = z.object({
  /** How many more the team can submit now. Absent where there is no limit. */
  remaining: z.number().int().optional(),
  daily: useSchema.extend({ resetsAt: z.iso.datetime() }).optional(),
  total: useSchema.optional(),
  /** From an organiser, beyond both limits. */
  extra: z.object({ granted: z.number().int(), used: z.number().int() }),
});

export const entryStatusSchema = z.object({
  /** Why the team cannot submit now. */
  obstacle: z.string().optional(),
  /** The team's own deadline. */
  closesAt: z.iso.datetime().optional(),
  extended: z.boolean(),
  quota: quotaSchema,
});

export const systemSchema = z.object({
  name: z.string(),
  /** Plain text. */
  description: z.string(),
  paperUrl: z.string().optional(),
  codeUrl: z.string().optional(),
});

export const systemInputSchema = z.strictObject({
  name: z.string().default(""),
  description: z.string().default(""),
  paperUrl: z.string().default(""),
  codeUrl: z.string().default(""),
});

export const registrationStatusSchema = z.enum(["pending", "approved", "rejected", "disqualified"]);

export const registrationSchema = z.object({
  teamId: z.string(),
  team: z.string(),
  status: registrationStatusSchema,
  /** The organiser's, for a rejection or a disqualification. */
  reason: z.string().optional(),
  /** As they stand now. True where there are none. */
  termsAccepted: z.boolean(),
  system: systemSchema,
});

export type Quota = z.infer<typeof quotaSchema>;
export type EntryStatus = z.infer<typeof entryStatusSchema>;
export type System = z.infer<typeof systemSchema>;
export type SystemInput = z.input<typeof systemInputSchema>;
export type RegistrationStatus = z.infer<typeof registrationStatusSchema>;
export type RegistrationView = z.infer<typeof registrationSchema>;
