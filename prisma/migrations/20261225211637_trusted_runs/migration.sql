-- CreateEnum
CREATE TYPE "ReplySource" AS ENUM ('MODEL', 'CACHE', 'EARLIER_RUN');

-- CreateEnum
CREATE TYPE "ChatAuthor" AS ENUM ('TRADER', 'MANAGER');

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "RunEventType" ADD VALUE 'NODE_WAITING';
ALTER TYPE "RunEventType" ADD VALUE 'NODE_RESUMED';

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "FactTopic" ADD VALUE 'MOVE';
ALTER TYPE "FactTopic" ADD VALUE 'TRADER';

-- DropForeignKey
ALTER TABLE "ModelCall" DROP CONSTRAINT "ModelCall_runId_fkey";

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "fresh" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "retryOfId" TEXT;

-- AlterTable
ALTER TABLE "RunStep" ADD COLUMN     "waitingFor" TEXT;

-- AlterTable
ALTER TABLE "ModelCall" ADD COLUMN     "charge" DECIMAL(65,30) NOT NULL,
ADD COLUMN     "cost" DECIMAL(65,30),
ADD COLUMN     "node" TEXT NOT NULL,
ADD COLUMN     "output" TEXT,
ADD COLUMN     "ownerId" TEXT NOT NULL,
ADD COLUMN     "priceBasis" TEXT,
ADD COLUMN     "promptHash" TEXT NOT NULL,
ADD COLUMN     "reply" TEXT NOT NULL,
ADD COLUMN     "role" TEXT NOT NULL,
ADD COLUMN     "source" "ReplySource" NOT NULL,
ADD COLUMN     "systemPrompt" TEXT NOT NULL,
ADD COLUMN     "userPrompt" TEXT NOT NULL,
ALTER COLUMN "runId" DROP NOT NULL;

-- CreateTable
CREATE TABLE "CachedReply" (
    "promptHash" TEXT NOT NULL,
    "output" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "CachedReply_pkey" PRIMARY KEY ("promptHash")
);

-- CreateTable
CREATE TABLE "EndpointRequest" (
    "id" TEXT NOT NULL,
    "endpoint" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "heldUntil" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "EndpointRequest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EndpointLesson" (
    "endpoint" TEXT NOT NULL,
    "limit" INTEGER,
    "pausedUntil" TIMESTAMPTZ(3),
    "learnedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "EndpointLesson_pkey" PRIMARY KEY ("endpoint")
);

-- CreateTable
CREATE TABLE "ChatMessage" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "decisionId" TEXT,
    "author" "ChatAuthor" NOT NULL,
    "text" TEXT NOT NULL,
    "engine" "Engine",
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ChatMessage_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "CachedReply_createdAt_idx" ON "CachedReply"("createdAt");

-- CreateIndex
CREATE INDEX "EndpointRequest_endpoint_heldUntil_idx" ON "EndpointRequest"("endpoint", "heldUntil");

-- CreateIndex
CREATE INDEX "ChatMessage_decisionId_id_idx" ON "ChatMessage"("decisionId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Run_retryOfId_key" ON "Run"("retryOfId");

-- CreateIndex
CREATE INDEX "ModelCall_createdAt_idx" ON "ModelCall"("createdAt");

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_retryOfId_fkey" FOREIGN KEY ("retryOfId") REFERENCES "Run"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelCall" ADD CONSTRAINT "ModelCall_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelCall" ADD CONSTRAINT "ModelCall_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_decisionId_fkey" FOREIGN KEY ("decisionId") REFERENCES "Decision"("id") ON DELETE CASCADE ON UPDATE CASCADE;
