-- AlterTable
ALTER TABLE "Split" ADD COLUMN     "revealed" BOOLEAN NOT NULL DEFAULT false;

-- Only the audit log tells a released split from one that was always public, and remembers results that were hidden again.
UPDATE "Split" s SET "revealed" = true
WHERE EXISTS (
  SELECT FROM "AuditEntry" a
  WHERE a."taskId" = s."taskId" AND a.action = 'release-gold' AND a.summary = 'Released the labels of ' || s.name
) OR NOT s."goldPublic" AND EXISTS (
  SELECT FROM "Phase" p
  JOIN "AuditEntry" opened ON opened."taskId" = p."taskId" AND opened.action = 'open-task'
  JOIN "AuditEntry" a ON a."taskId" = p."taskId" AND a.id > opened.id AND a.action = 'publish'
  WHERE p."taskId" = s."taskId" AND p."splitName" = s.name AND a.summary = 'Published the results of the phase ' || p.slug
);
