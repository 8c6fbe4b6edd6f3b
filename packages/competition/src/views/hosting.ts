import { slug } from "@stancebench/core/task";
import * as z from "zod";
import { registrationSchema, registrationStatusSchema } from "./entry";
import { pagedSchema, pageQuerySchema } from "./paging";
import { boardStateSchema, registrationModeSchema } from "./task";

const instant = z.iso
  .datetime({ offset: true, error: "write an instant with its offset, such as 2027-03-01T23:59:59-12:00" })
  .refine((text) => !text.startsWith("0"), "that is too long ago");
const limit = z.number().int().min(1).max(1_000_000);
const despiteKnownLabels = z
  .boolean()
  .describe("Needed to give teams more time in a contest whose labels have been released or published.");

export const taskChangesSchema = z
  .strictObject({
    title: z.string(),
    summary: z.string(),
    description: z.string().describe("Markdown."),
    registration: registrationModeSchema.describe("`approved`: an organiser admits each team."),
    terms: z.string().nullable().describe("Markdown. After a change, each team must accept them again."),
    maxTeamSize: limit.nullable(),
  })
  .partial();

export const phaseChangesSchema = z
  .strictObject({
    title: z.string(),
    opensAt: instant.nullable(),
    closesAt: instant.nullable(),
    board: boardStateSchema,
    frozenAt: instant
      .nullable()
      .describe("A frozen board shows what had arrived by then. By default, when it is frozen."),
    dailyLimit: limit.nullable().describe("Scored submissions for each team in a UTC day."),
    totalLimit: limit.nullable(),
    finalLimit: limit.nullable().describe("Final submissions that a team may choose. With null, its best counts."),
    acceptsModels: z.boolean(),
    withholdsItems: z.boolean().describe("Teams never get the items, so only a model can enter."),
    despiteKnownLabels,
  })
  .partial();

export const newPhaseSchema = phaseChangesSchema.extend({ id: slug, title: z.string(), split: z.string() });

export const allowanceChangesSchema = z
  .strictObject({
    extra: z.number().int().min(0).max(1_000_000).describe("Submissions beyond the limits, in all."),
    closesAt: instant.nullable().describe("A later deadline for this team."),
    despiteKnownLabels,
  })
  .partial();

export const statusChangeSchema = z.strictObject({
  status: registrationStatusSchema,
  reason: z.string().optional().describe("The team can read it."),
});

export const teamsQuerySchema = pageQuerySchema.extend({
  status: registrationStatusSchema.optional(),
  q: z.string().max(200).optional().describe("Part of a team's name, or of a member's name or address."),
});

const personSchema = z.object({ userId: z.string(), name: z.string(), email: z.string() });

const hostedTeamSchema = registrationSchema.extend({
  registeredAt: z.iso.datetime(),
  /** One who has `left` is still bound to this team in this task. */
  members: z.array(personSchema.extend({ left: z.boolean() })),
  submissions: z.number().int(),
  refusals: z.number().int(),
  allowances: z.array(z.object({ phase: z.string(), extra: z.number().int(), closesAt: z.iso.datetime().optional() })),
});

export const hostedTeamsSchema = pagedSchema.extend({ teams: z.array(hostedTeamSchema) });

export const consoleSchema = z.object({
  organisers: z.array(personSchema),
  invitations: z.array(z.object({ id: z.string(), note: z.string(), expiresAt: z.iso.datetime() })),
  counts: z.object({
    pending: z.number().int(),
    teams: z.number().int(),
    submissions: z.number().int(),
    refusals: z.number().int(),
  }),
  splits: z.array(
    z.object({
      id: z.string(),
      scored: z.boolean(),
      goldPublic: z.boolean(),
      parts: z.boolean(),
      revealed: z.boolean().describe("Its hidden labels have been released or published."),
    }),
  ),
  /** Settings that probably don't do what was meant. */
  warnings: z.array(z.string()),
});

export const newAnnouncementSchema = z.strictObject({
  title: z.string(),
  body: z.string().default("").describe("Markdown."),
});
export const announcementSchema = z.object({
  id: z.string(),
  title: z.string(),
  body: z.string(),
  at: z.iso.datetime(),
});

export const auditLogSchema = pagedSchema.extend({
  entries: z.array(
    z.object({
      id: z.number().int(),
      at: z.iso.datetime(),
      actor: z.string(),
      action: z.string(),
      summary: z.string(),
    }),
  ),
});

export type TaskChanges = z.input<typeof taskChangesSchema>;
export type PhaseChanges = z.input<typeof phaseChangesSchema>;
export type NewPhase = z.input<typeof newPhaseSchema>;
export type AllowanceChanges = z.input<typeof allowanceChangesSchema>;
export type StatusChange = z.input<typeof statusChangeSchema>;
export type TeamsQuery = Partial<z.infer<typeof teamsQuerySchema>>;
export type HostedTeam = z.infer<typeof hostedTeamSchema>;
export type HostedTeams = z.infer<typeof hostedTeamsSchema>;
export type ConsoleView = z.infer<typeof consoleSchema>;
export type NewAnnouncement = z.input<typeof newAnnouncementSchema>;
export type Announcement = z.infer<typeof announcementSchema>;
export type AuditLog = z.infer<typeof auditLogSchema>;
