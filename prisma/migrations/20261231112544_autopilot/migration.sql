-- CreateEnum
CREATE TYPE "AutopilotMode" AS ENUM ('OFF', 'DRY_RUN', 'TRADING');

-- CreateEnum
CREATE TYPE "AutopilotPauseReason" AS ENUM ('DRAWDOWN', 'DRIFT', 'FAILURES');

-- CreateEnum
CREATE TYPE "AutopilotSessionStatus" AS ENUM ('QUEUED', 'RUNNING', 'COMPLETED', 'FAILED', 'CANCELLED', 'SKIPPED');

-- CreateEnum
CREATE TYPE "AutopilotStage" AS ENUM ('WAITING', 'CHECKING', 'DISCOVERING', 'ANALYZING', 'ORDERING');

-- CreateEnum
CREATE TYPE "AutopilotOrigin" AS ENUM ('HELD', 'DISCOVERED', 'BACKFILLED');

-- CreateEnum
CREATE TYPE "AutopilotOutcome" AS ENUM ('ORDERED', 'WOULD_ORDER', 'SKIPPED', 'FAILED');

-- CreateEnum
CREATE TYPE "AutopilotSkip" AS ENUM ('COOLDOWN', 'HOLD', 'LOW_CONFIDENCE', 'ALREADY_HELD', 'NOTHING_TO_ORDER', 'REFUSED', 'MARKET_CLOSED', 'SESSION_ENDED');

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "FeedTopic" ADD VALUE 'AUTOPILOT';
ALTER TYPE "FeedTopic" ADD VALUE 'AUTOPILOT_SESSION';

-- AlterTable
ALTER TABLE "PaperAccount" ADD COLUMN     "autopilotPeak" DECIMAL(65,30);

-- AlterTable
ALTER TABLE "Order" ADD COLUMN     "autopilotSessionId" TEXT;

-- CreateTable
CREATE TABLE "Autopilot" (
    "ownerId" TEXT NOT NULL,
    "mode" "AutopilotMode" NOT NULL,
    "simulated" BOOLEAN NOT NULL,
    "depth" "Depth" NOT NULL,
    "outlook" "Outlook" NOT NULL,
    "intervalMinutes" INTEGER NOT NULL,
    "candidateCount" INTEGER NOT NULL,
    "cooldownHours" INTEGER NOT NULL,
    "minConfidence" DOUBLE PRECISION NOT NULL,
    "maxDrawdown" DOUBLE PRECISION NOT NULL,
    "dueAfter" TIMESTAMPTZ(3) NOT NULL,
    "timeline" TEXT NOT NULL,
    "failuresInARow" INTEGER NOT NULL DEFAULT 0,
    "pauseReason" "AutopilotPauseReason",
    "pauseMessage" TEXT,
    "pausedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Autopilot_pkey" PRIMARY KEY ("ownerId")
);

-- CreateTable
CREATE TABLE "AutopilotSession" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "timeline" TEXT NOT NULL,
    "lock" TEXT,
    "attempt" INTEGER NOT NULL DEFAULT 0,
    "heldUntil" TIMESTAMPTZ(3),
    "turn" TIMESTAMPTZ(3),
    "dryRun" BOOLEAN NOT NULL,
    "simulated" BOOLEAN NOT NULL,
    "status" "AutopilotSessionStatus" NOT NULL DEFAULT 'QUEUED',
    "stage" "AutopilotStage" NOT NULL DEFAULT 'WAITING',
    "reason" TEXT,
    "overdue" BOOLEAN NOT NULL DEFAULT false,
    "errors" TEXT[],
    "accountId" TEXT,
    "equity" DECIMAL(65,30),
    "runId" TEXT,
    "asOf" TIMESTAMPTZ(3) NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "deadline" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "AutopilotSession_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AutopilotCandidate" (
    "sessionId" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "origin" "AutopilotOrigin" NOT NULL,
    "rank" INTEGER,
    "outcome" "AutopilotOutcome",
    "skip" "AutopilotSkip",
    "message" TEXT,
    "stopped" BOOLEAN NOT NULL DEFAULT false,
    "side" "Side",
    "notional" DECIMAL(65,30),
    "quantity" DECIMAL(65,30),

    CONSTRAINT "AutopilotCandidate_pkey" PRIMARY KEY ("sessionId","symbol")
);

-- CreateIndex
CREATE UNIQUE INDEX "AutopilotSession_lock_key" ON "AutopilotSession"("lock");

-- CreateIndex
CREATE UNIQUE INDEX "AutopilotSession_runId_key" ON "AutopilotSession"("runId");

-- CreateIndex
CREATE INDEX "AutopilotSession_ownerId_id_idx" ON "AutopilotSession"("ownerId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "AutopilotSession_ownerId_timeline_turn_key" ON "AutopilotSession"("ownerId", "timeline", "turn");

-- CreateIndex
CREATE UNIQUE INDEX "Order_autopilotSessionId_symbol_key" ON "Order"("autopilotSessionId", "symbol");

-- AddForeignKey
ALTER TABLE "Order" ADD CONSTRAINT "Order_autopilotSessionId_fkey" FOREIGN KEY ("autopilotSessionId") REFERENCES "AutopilotSession"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Autopilot" ADD CONSTRAINT "Autopilot_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AutopilotSession" ADD CONSTRAINT "AutopilotSession_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AutopilotSession" ADD CONSTRAINT "AutopilotSession_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "PaperAccount"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AutopilotSession" ADD CONSTRAINT "AutopilotSession_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AutopilotCandidate" ADD CONSTRAINT "AutopilotCandidate_sessionId_fkey" FOREIGN KEY ("sessionId") REFERENCES "AutopilotSession"("id") ON DELETE CASCADE ON UPDATE CASCADE;
