export type TeamRole = "owner" | "member";

export interface TeamView {
  id: string;
  name: string;
  createdAt: string;
  /** The viewer's own; absent for an outsider, who gets no members or invitations either. */
  role?: TeamRole;
  members: { userId: string; name: string; role: TeamRole; joinedAt: string }[];
  /** Unused and unexpired. Only an owner sees them. */
  invitations: { id: string; note: string; expiresAt: string }[];
}
