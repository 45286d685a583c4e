-- CreateEnum
CREATE TYPE "ThesisCloseReason" AS ENUM ('REPLACED', 'EXPIRED', 'SOLD');

-- CreateEnum
CREATE TYPE "ThesisReading" AS ENUM ('OPEN', 'LOW', 'HIGH', 'LATEST', 'CLOSE', 'CALENDAR');

-- AlterEnum
ALTER TYPE "FeedTopic" ADD VALUE 'THESIS_ALERT';

-- AlterTable
ALTER TABLE "Run" ADD COLUMN     "practiceId" TEXT;

-- CreateTable
CREATE TABLE "ThesisWatch" (
    "decisionId" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "practiceId" TEXT,
    "dueAt" TIMESTAMPTZ(3),
    "pricedAt" TIMESTAMPTZ(3),
    "problem" TEXT,
    "closedAt" TIMESTAMPTZ(3),
    "closeReason" "ThesisCloseReason",

    CONSTRAINT "ThesisWatch_pkey" PRIMARY KEY ("decisionId")
);

-- CreateTable
CREATE TABLE "ThesisAlert" (
    "id" TEXT NOT NULL,
    "decisionId" TEXT NOT NULL,
    "triggerKey" TEXT NOT NULL,
    "level" DECIMAL(65,30),
    "value" DECIMAL(65,30),
    "reading" "ThesisReading" NOT NULL,
    "day" DATE NOT NULL,
    "metAt" TIMESTAMPTZ(3) NOT NULL,
    "source" TEXT,
    "dismissed" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "ThesisAlert_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "ThesisWatch_dueAt_idx" ON "ThesisWatch"("dueAt");

-- CreateIndex
CREATE INDEX "ThesisWatch_ownerId_idx" ON "ThesisWatch"("ownerId");

-- CreateIndex
CREATE UNIQUE INDEX "ThesisAlert_decisionId_triggerKey_key" ON "ThesisAlert"("decisionId", "triggerKey");

-- AddForeignKey
ALTER TABLE "ThesisWatch" ADD CONSTRAINT "ThesisWatch_decisionId_fkey" FOREIGN KEY ("decisionId") REFERENCES "Decision"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ThesisWatch" ADD CONSTRAINT "ThesisWatch_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ThesisAlert" ADD CONSTRAINT "ThesisAlert_decisionId_fkey" FOREIGN KEY ("decisionId") REFERENCES "ThesisWatch"("decisionId") ON DELETE CASCADE ON UPDATE CASCADE;
