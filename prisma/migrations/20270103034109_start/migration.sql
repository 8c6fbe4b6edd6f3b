-- CreateEnum
CREATE TYPE "RegistrationStatus" AS ENUM ('pending', 'approved', 'rejected', 'disqualified');

-- CreateEnum
CREATE TYPE "TaskRoleKind" AS ENUM ('organiser');

-- CreateEnum
CREATE TYPE "CorrectionState" AS ENUM ('running', 'applied', 'cancelled');

-- CreateEnum
CREATE TYPE "TaskState" AS ENUM ('loading', 'ready', 'unavailable');

-- CreateEnum
CREATE TYPE "RegistrationMode" AS ENUM ('open', 'approved');

-- CreateEnum
CREATE TYPE "BoardState" AS ENUM ('live', 'frozen', 'blind');

-- CreateEnum
CREATE TYPE "TeamKind" AS ENUM ('team', 'reference');

-- CreateEnum
CREATE TYPE "TeamRole" AS ENUM ('owner', 'member');

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "organiser" BOOLEAN NOT NULL DEFAULT false,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Session" (
    "id" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "ipAddress" TEXT,
    "userAgent" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Session_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Account" (
    "id" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "providerId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "password" TEXT,
    "accessToken" TEXT,
    "refreshToken" TEXT,
    "idToken" TEXT,
    "scope" TEXT,
    "accessTokenExpiresAt" TIMESTAMPTZ(3),
    "refreshTokenExpiresAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Verification" (
    "id" TEXT NOT NULL,
    "identifier" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Verification_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Apikey" (
    "id" TEXT NOT NULL,
    "configId" TEXT NOT NULL DEFAULT 'default',
    "name" TEXT,
    "start" TEXT,
    "prefix" TEXT,
    "key" TEXT NOT NULL,
    "referenceId" TEXT NOT NULL,
    "enabled" BOOLEAN DEFAULT true,
    "permissions" TEXT,
    "metadata" TEXT,
    "remaining" INTEGER,
    "refillInterval" INTEGER,
    "refillAmount" INTEGER,
    "rateLimitEnabled" BOOLEAN,
    "rateLimitTimeWindow" INTEGER,
    "rateLimitMax" INTEGER,
    "requestCount" INTEGER,
    "lastRefillAt" TIMESTAMPTZ(3),
    "lastRequest" TIMESTAMPTZ(3),
    "expiresAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Apikey_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OrganiserLink" (
    "secretHash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "OrganiserLink_pkey" PRIMARY KEY ("secretHash")
);

-- CreateTable
CREATE TABLE "Registration" (
    "taskId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "status" "RegistrationStatus" NOT NULL,
    "reason" TEXT,
    "acceptedTerms" TEXT,
    "termsAcceptedAt" TIMESTAMPTZ(3),
    "systemName" TEXT NOT NULL DEFAULT '',
    "systemDescription" TEXT NOT NULL DEFAULT '',
    "paperUrl" TEXT,
    "codeUrl" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Registration_pkey" PRIMARY KEY ("taskId","teamId")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "taskId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("taskId","userId")
);

-- CreateTable
CREATE TABLE "Allowance" (
    "phaseId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "extra" INTEGER NOT NULL DEFAULT 0,
    "closesAt" TIMESTAMPTZ(3),

    CONSTRAINT "Allowance_pkey" PRIMARY KEY ("phaseId","teamId")
);

-- CreateTable
CREATE TABLE "Charge" (
    "id" TEXT NOT NULL,
    "phaseId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "extra" BOOLEAN NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Charge_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TaskRole" (
    "taskId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "role" "TaskRoleKind" NOT NULL,

    CONSTRAINT "TaskRole_pkey" PRIMARY KEY ("taskId","userId")
);

-- CreateTable
CREATE TABLE "OrganiserInvitation" (
    "id" TEXT NOT NULL,
    "taskId" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "OrganiserInvitation_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Announcement" (
    "id" TEXT NOT NULL,
    "taskId" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Announcement_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditEntry" (
    "id" SERIAL NOT NULL,
    "taskId" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "summary" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "AuditEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Correction" (
    "id" TEXT NOT NULL,
    "taskId" TEXT NOT NULL,
    "splitName" TEXT NOT NULL,
    "fromGoldId" TEXT NOT NULL,
    "toGoldId" TEXT NOT NULL,
    "reason" TEXT NOT NULL,
    "state" "CorrectionState" NOT NULL,
    "changes" JSON NOT NULL,
    "dropped" TEXT[],
    "moves" JSON NOT NULL DEFAULT '[]',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "appliedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Correction_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Upload" (
    "digest" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "bytes" BYTEA NOT NULL,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "Submission" (
    "id" TEXT NOT NULL,
    "phaseId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "userId" TEXT,
    "uploadDigest" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "options" JSON NOT NULL,
    "warnings" JSON NOT NULL,
    "description" TEXT,
    "run" JSON,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "withdrawnAt" TIMESTAMPTZ(3),
    "withdrawnByOrganiser" BOOLEAN NOT NULL DEFAULT false,
    "withdrawalReason" TEXT,
    "predictionsDigest" TEXT,
    "repeatOf" TEXT,

    CONSTRAINT "Submission_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Score" (
    "submissionId" TEXT NOT NULL,
    "signature" TEXT NOT NULL,
    "subtask" TEXT NOT NULL,
    "phaseId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "submittedAt" TIMESTAMPTZ(3) NOT NULL,
    "merit" DOUBLE PRECISION NOT NULL,
    "roundedMerit" DOUBLE PRECISION NOT NULL,
    "values" JSON NOT NULL,
    "intervals" JSON NOT NULL,
    "details" JSON NOT NULL,
    "predictions" BYTEA NOT NULL,

    CONSTRAINT "Score_pkey" PRIMARY KEY ("submissionId","signature","subtask")
);

-- CreateTable
CREATE TABLE "RankRanges" (
    "phaseId" TEXT NOT NULL,
    "subtask" TEXT NOT NULL,
    "part" TEXT NOT NULL,
    "boardDigest" TEXT NOT NULL,
    "ranges" JSON NOT NULL,

    CONSTRAINT "RankRanges_pkey" PRIMARY KEY ("phaseId","subtask","part")
);

-- CreateTable
CREATE TABLE "FinalChoice" (
    "submissionId" TEXT NOT NULL,
    "phaseId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,

    CONSTRAINT "FinalChoice_pkey" PRIMARY KEY ("submissionId")
);

-- CreateTable
CREATE TABLE "Refusal" (
    "id" TEXT NOT NULL,
    "phaseId" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "fileName" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "bytes" BYTEA,
    "reason" TEXT,
    "problems" JSON NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Refusal_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Task" (
    "id" TEXT NOT NULL,
    "definition" JSON NOT NULL,
    "published" JSON NOT NULL DEFAULT '[]',
    "builtIn" BOOLEAN NOT NULL,
    "position" SERIAL NOT NULL,
    "draft" BOOLEAN NOT NULL DEFAULT false,
    "state" "TaskState" NOT NULL,
    "unavailable" TEXT,
    "registration" "RegistrationMode" NOT NULL DEFAULT 'open',
    "terms" TEXT,
    "maxTeamSize" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Task_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Split" (
    "taskId" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "goldPublic" BOOLEAN NOT NULL DEFAULT false,
    "goldId" TEXT NOT NULL,

    CONSTRAINT "Split_pkey" PRIMARY KEY ("taskId","name")
);

-- CreateTable
CREATE TABLE "GoldVersion" (
    "id" TEXT NOT NULL,
    "taskId" TEXT NOT NULL,
    "splitName" TEXT NOT NULL,
    "itemCount" INTEGER NOT NULL,
    "items" BYTEA NOT NULL,
    "gold" BYTEA,
    "signature" TEXT,
    "privateSignature" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "GoldVersion_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Phase" (
    "id" TEXT NOT NULL,
    "taskId" TEXT NOT NULL,
    "slug" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "splitName" TEXT NOT NULL,
    "opensAt" TIMESTAMPTZ(3),
    "closesAt" TIMESTAMPTZ(3),
    "board" "BoardState" NOT NULL DEFAULT 'blind',
    "frozenAt" TIMESTAMPTZ(3),
    "publishedAt" TIMESTAMPTZ(3),
    "revision" INTEGER NOT NULL DEFAULT 0,
    "finalRevision" INTEGER NOT NULL DEFAULT 0,
    "dailyLimit" INTEGER,
    "totalLimit" INTEGER,
    "finalLimit" INTEGER,
    "acceptsModels" BOOLEAN NOT NULL DEFAULT false,
    "withholdsItems" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "Phase_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Team" (
    "id" TEXT NOT NULL,
    "kind" "TeamKind" NOT NULL DEFAULT 'team',
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Team_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "teamId" TEXT NOT NULL,
    "userId" TEXT NOT NULL,
    "role" "TeamRole" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("teamId","userId")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "id" TEXT NOT NULL,
    "teamId" TEXT NOT NULL,
    "secretHash" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Session_token_key" ON "Session"("token");

-- CreateIndex
CREATE INDEX "Session_userId_idx" ON "Session"("userId");

-- CreateIndex
CREATE INDEX "Account_userId_idx" ON "Account"("userId");

-- CreateIndex
CREATE INDEX "Verification_identifier_idx" ON "Verification"("identifier");

-- CreateIndex
CREATE UNIQUE INDEX "Apikey_key_key" ON "Apikey"("key");

-- CreateIndex
CREATE INDEX "Apikey_referenceId_idx" ON "Apikey"("referenceId");

-- CreateIndex
CREATE INDEX "Registration_teamId_idx" ON "Registration"("teamId");

-- CreateIndex
CREATE INDEX "Entrant_taskId_teamId_idx" ON "Entrant"("taskId", "teamId");

-- CreateIndex
CREATE INDEX "Charge_phaseId_teamId_createdAt_idx" ON "Charge"("phaseId", "teamId", "createdAt");

-- CreateIndex
CREATE INDEX "TaskRole_userId_idx" ON "TaskRole"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "OrganiserInvitation_secretHash_key" ON "OrganiserInvitation"("secretHash");

-- CreateIndex
CREATE INDEX "OrganiserInvitation_taskId_idx" ON "OrganiserInvitation"("taskId");

-- CreateIndex
CREATE INDEX "Announcement_taskId_createdAt_idx" ON "Announcement"("taskId", "createdAt");

-- CreateIndex
CREATE INDEX "AuditEntry_taskId_id_idx" ON "AuditEntry"("taskId", "id");

-- CreateIndex
CREATE INDEX "Correction_taskId_splitName_idx" ON "Correction"("taskId", "splitName");

-- CreateIndex
CREATE INDEX "Submission_teamId_createdAt_idx" ON "Submission"("teamId", "createdAt" DESC);

-- CreateIndex
CREATE INDEX "Submission_phaseId_teamId_createdAt_idx" ON "Submission"("phaseId", "teamId", "createdAt");

-- CreateIndex
CREATE INDEX "Submission_phaseId_teamId_predictionsDigest_idx" ON "Submission"("phaseId", "teamId", "predictionsDigest");

-- CreateIndex
CREATE INDEX "Submission_phaseId_createdAt_idx" ON "Submission"("phaseId", "createdAt");

-- CreateIndex
CREATE INDEX "Submission_uploadDigest_idx" ON "Submission"("uploadDigest");

-- CreateIndex
CREATE INDEX "Score_best_idx" ON "Score"("phaseId", "teamId", "subtask", "signature", "merit" DESC, "submittedAt");

-- CreateIndex
CREATE INDEX "Score_rounded_best_idx" ON "Score"("phaseId", "teamId", "subtask", "signature", "roundedMerit" DESC, "submittedAt");

-- CreateIndex
CREATE INDEX "FinalChoice_phaseId_teamId_idx" ON "FinalChoice"("phaseId", "teamId");

-- CreateIndex
CREATE INDEX "Refusal_phaseId_teamId_createdAt_idx" ON "Refusal"("phaseId", "teamId", "createdAt");

-- CreateIndex
CREATE INDEX "Refusal_teamId_idx" ON "Refusal"("teamId");

-- CreateIndex
CREATE UNIQUE INDEX "Split_goldId_key" ON "Split"("goldId");

-- CreateIndex
CREATE INDEX "GoldVersion_taskId_splitName_idx" ON "GoldVersion"("taskId", "splitName");

-- CreateIndex
CREATE UNIQUE INDEX "Phase_taskId_slug_key" ON "Phase"("taskId", "slug");

-- CreateIndex
CREATE UNIQUE INDEX "Team_kind_nameKey_key" ON "Team"("kind", "nameKey");

-- CreateIndex
CREATE INDEX "Membership_userId_idx" ON "Membership"("userId");

-- CreateIndex
CREATE UNIQUE INDEX "Invitation_secretHash_key" ON "Invitation"("secretHash");

-- CreateIndex
CREATE INDEX "Invitation_teamId_idx" ON "Invitation"("teamId");

-- AddForeignKey
ALTER TABLE "Session" ADD CONSTRAINT "Session_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Account" ADD CONSTRAINT "Account_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Apikey" ADD CONSTRAINT "Apikey_referenceId_fkey" FOREIGN KEY ("referenceId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Registration" ADD CONSTRAINT "Registration_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Registration" ADD CONSTRAINT "Registration_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_taskId_teamId_fkey" FOREIGN KEY ("taskId", "teamId") REFERENCES "Registration"("taskId", "teamId") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Allowance" ADD CONSTRAINT "Allowance_phaseId_fkey" FOREIGN KEY ("phaseId") REFERENCES "Phase"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Allowance" ADD CONSTRAINT "Allowance_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Charge" ADD CONSTRAINT "Charge_phaseId_fkey" FOREIGN KEY ("phaseId") REFERENCES "Phase"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Charge" ADD CONSTRAINT "Charge_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TaskRole" ADD CONSTRAINT "TaskRole_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TaskRole" ADD CONSTRAINT "TaskRole_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OrganiserInvitation" ADD CONSTRAINT "OrganiserInvitation_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Announcement" ADD CONSTRAINT "Announcement_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AuditEntry" ADD CONSTRAINT "AuditEntry_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Correction" ADD CONSTRAINT "Correction_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Submission" ADD CONSTRAINT "Submission_phaseId_fkey" FOREIGN KEY ("phaseId") REFERENCES "Phase"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Submission" ADD CONSTRAINT "Submission_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Submission" ADD CONSTRAINT "Submission_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Submission" ADD CONSTRAINT "Submission_uploadDigest_fkey" FOREIGN KEY ("uploadDigest") REFERENCES "Upload"("digest") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Score" ADD CONSTRAINT "Score_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RankRanges" ADD CONSTRAINT "RankRanges_phaseId_fkey" FOREIGN KEY ("phaseId") REFERENCES "Phase"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "FinalChoice" ADD CONSTRAINT "FinalChoice_submissionId_fkey" FOREIGN KEY ("submissionId") REFERENCES "Submission"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Refusal" ADD CONSTRAINT "Refusal_phaseId_fkey" FOREIGN KEY ("phaseId") REFERENCES "Phase"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Refusal" ADD CONSTRAINT "Refusal_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Split" ADD CONSTRAINT "Split_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Split" ADD CONSTRAINT "Split_goldId_fkey" FOREIGN KEY ("goldId") REFERENCES "GoldVersion"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Phase" ADD CONSTRAINT "Phase_taskId_fkey" FOREIGN KEY ("taskId") REFERENCES "Task"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Phase" ADD CONSTRAINT "Phase_taskId_splitName_fkey" FOREIGN KEY ("taskId", "splitName") REFERENCES "Split"("taskId", "name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_teamId_fkey" FOREIGN KEY ("teamId") REFERENCES "Team"("id") ON DELETE CASCADE ON UPDATE CASCADE;
