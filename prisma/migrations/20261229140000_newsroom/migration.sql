-- CreateEnum
CREATE TYPE "SourceFailureKind" AS ENUM ('KEY', 'QUOTA', 'RATE', 'PLAN', 'REQUEST', 'OUTAGE');

-- CreateEnum
CREATE TYPE "RunPurpose" AS ENUM ('REQUEST', 'NEWSROOM', 'COACHING');

-- CreateEnum
CREATE TYPE "DraftActionKind" AS ENUM ('WRITTEN', 'EDITED', 'REPROMPTED', 'RESTORED', 'APPROVED', 'DECLINED', 'REOPENED', 'OUTDATED', 'POSTED');

-- AlterEnum
ALTER TYPE "Profile" ADD VALUE 'NEWSROOM';

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "FeedTopic" ADD VALUE 'SCAN';
ALTER TYPE "FeedTopic" ADD VALUE 'NEWSROOM';
ALTER TYPE "FeedTopic" ADD VALUE 'NEWSLETTER';
ALTER TYPE "FeedTopic" ADD VALUE 'SETTINGS';

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "purpose" "RunPurpose" NOT NULL DEFAULT 'REQUEST',
ADD COLUMN     "scanId" TEXT;

-- AlterTable
ALTER TABLE "Move" ADD COLUMN     "closedAt" TIMESTAMPTZ(3),
ADD COLUMN     "draftsClaimed" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "revisedAt" TIMESTAMPTZ(3),
ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 1,
ADD COLUMN     "storyId" TEXT;

-- AlterTable
ALTER TABLE "Evidence" ADD COLUMN     "source" TEXT;

-- AlterTable
ALTER TABLE "Draft" ADD COLUMN     "approvedAt" TIMESTAMPTZ(3),
ADD COLUMN     "postedAt" TIMESTAMPTZ(3),
ADD COLUMN     "postedUrl" TEXT,
ADD COLUMN     "staleReason" TEXT;

-- CreateTable
CREATE TABLE "StoredArticle" (
    "id" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "fetchedAt" TIMESTAMPTZ(3) NOT NULL,
    "listedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "StoredArticle_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SourceRequest" (
    "id" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SourceRequest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SourceHealth" (
    "account" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "answeredAt" TIMESTAMPTZ(3),
    "failedAt" TIMESTAMPTZ(3),
    "failureKind" "SourceFailureKind",
    "message" TEXT,
    "outages" INTEGER NOT NULL DEFAULT 0,
    "restsUntil" TIMESTAMPTZ(3),

    CONSTRAINT "SourceHealth_pkey" PRIMARY KEY ("account","topic")
);

-- CreateTable
CREATE TABLE "DraftRevision" (
    "draftId" TEXT NOT NULL,
    "revision" INTEGER NOT NULL,
    "content" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "DraftRevision_pkey" PRIMARY KEY ("draftId","revision")
);

-- CreateTable
CREATE TABLE "DraftAction" (
    "id" TEXT NOT NULL,
    "draftId" TEXT NOT NULL,
    "kind" "DraftActionKind" NOT NULL,
    "revision" INTEGER NOT NULL,
    "actorId" TEXT,
    "note" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "DraftAction_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AddedFact" (
    "id" TEXT NOT NULL,
    "moveId" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "url" TEXT,
    "authorId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "withdrawnAt" TIMESTAMPTZ(3),

    CONSTRAINT "AddedFact_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Persona" (
    "key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "voice" TEXT NOT NULL,
    "parodyOf" TEXT,
    "lines" JSONB NOT NULL DEFAULT '{}',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "archivedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Persona_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Newsroom" (
    "id" INTEGER NOT NULL,
    "leastStrength" "EvidenceStrength",
    "dailyMoveLimit" INTEGER NOT NULL,
    "personaKeys" TEXT[],

    CONSTRAINT "Newsroom_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Setting" (
    "name" TEXT NOT NULL,
    "value" TEXT,
    "keychainEntry" TEXT,
    "address" TEXT,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Coverage" (
    "symbol" TEXT NOT NULL,
    "addedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Coverage_pkey" PRIMARY KEY ("symbol")
);

-- CreateTable
CREATE TABLE "Scan" (
    "id" TEXT NOT NULL,
    "startedById" TEXT,
    "slot" TEXT,
    "status" "RunStatus" NOT NULL DEFAULT 'QUEUED',
    "asOf" TIMESTAMPTZ(3) NOT NULL,
    "date" DATE,
    "symbols" TEXT[],
    "named" BOOLEAN NOT NULL DEFAULT false,
    "scanned" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Scan_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ScanFinding" (
    "scanId" TEXT NOT NULL,
    "moveId" TEXT NOT NULL,

    CONSTRAINT "ScanFinding_pkey" PRIMARY KEY ("scanId","moveId")
);

-- CreateTable
CREATE TABLE "ScanFailure" (
    "scanId" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "message" TEXT NOT NULL,

    CONSTRAINT "ScanFailure_pkey" PRIMARY KEY ("scanId","symbol")
);

-- CreateTable
CREATE TABLE "MoveRead" (
    "ownerId" TEXT NOT NULL,
    "moveId" TEXT NOT NULL,
    "seen" TEXT[],

    CONSTRAINT "MoveRead_pkey" PRIMARY KEY ("ownerId","moveId")
);

-- CreateIndex
CREATE INDEX "StoredArticle_listedAt_idx" ON "StoredArticle"("listedAt");

-- CreateIndex
CREATE INDEX "SourceRequest_account_at_idx" ON "SourceRequest"("account", "at");

-- CreateIndex
CREATE INDEX "DraftAction_draftId_id_idx" ON "DraftAction"("draftId", "id");

-- CreateIndex
CREATE INDEX "AddedFact_moveId_idx" ON "AddedFact"("moveId");

-- CreateIndex
CREATE UNIQUE INDEX "Scan_slot_key" ON "Scan"("slot");

-- CreateIndex
CREATE INDEX "Run_scanId_idx" ON "Run"("scanId");

-- CreateIndex
CREATE INDEX "Run_moveId_idx" ON "Run"("moveId");

-- CreateIndex
CREATE INDEX "Move_date_idx" ON "Move"("date");

-- CreateIndex
CREATE INDEX "Move_storyId_idx" ON "Move"("storyId");

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_scanId_fkey" FOREIGN KEY ("scanId") REFERENCES "Scan"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Move" ADD CONSTRAINT "Move_storyId_fkey" FOREIGN KEY ("storyId") REFERENCES "Move"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftRevision" ADD CONSTRAINT "DraftRevision_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftAction" ADD CONSTRAINT "DraftAction_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "DraftAction" ADD CONSTRAINT "DraftAction_actorId_fkey" FOREIGN KEY ("actorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AddedFact" ADD CONSTRAINT "AddedFact_moveId_fkey" FOREIGN KEY ("moveId") REFERENCES "Move"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AddedFact" ADD CONSTRAINT "AddedFact_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Coverage" ADD CONSTRAINT "Coverage_symbol_fkey" FOREIGN KEY ("symbol") REFERENCES "Instrument"("symbol") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Scan" ADD CONSTRAINT "Scan_startedById_fkey" FOREIGN KEY ("startedById") REFERENCES "User"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScanFinding" ADD CONSTRAINT "ScanFinding_scanId_fkey" FOREIGN KEY ("scanId") REFERENCES "Scan"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScanFinding" ADD CONSTRAINT "ScanFinding_moveId_fkey" FOREIGN KEY ("moveId") REFERENCES "Move"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ScanFailure" ADD CONSTRAINT "ScanFailure_scanId_fkey" FOREIGN KEY ("scanId") REFERENCES "Scan"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MoveRead" ADD CONSTRAINT "MoveRead_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MoveRead" ADD CONSTRAINT "MoveRead_moveId_fkey" FOREIGN KEY ("moveId") REFERENCES "Move"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Drafts from before there was a history begin theirs with the text that they have.
INSERT INTO "DraftRevision" ("draftId", "revision", "content", "createdAt")
SELECT "id", "revision", "content", "createdAt" FROM "Draft";

INSERT INTO "DraftAction" ("id", "draftId", "kind", "revision", "createdAt")
SELECT "id", "id", 'WRITTEN', "revision", "createdAt" FROM "Draft";
