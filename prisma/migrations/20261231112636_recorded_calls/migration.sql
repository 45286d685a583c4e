-- CreateEnum
CREATE TYPE "RecordKind" AS ENUM ('REAL', 'REPLAY', 'PRACTICE', 'SIMULATED');

-- CreateEnum
CREATE TYPE "PendingKind" AS ENUM ('WINDOW_OPEN', 'PRICES_MISSING', 'PRICES_ENDED');

-- CreateEnum
CREATE TYPE "GradeSpan" AS ENUM ('WINDOW', 'HORIZON', 'CUT_SHORT');

-- AlterEnum
ALTER TYPE "FeedTopic" ADD VALUE 'CALL';

-- AlterEnum
ALTER TYPE "FactTopic" ADD VALUE 'LESSON';

-- CreateTable
CREATE TABLE "RecordedCall" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "decisionId" TEXT,
    "symbol" TEXT NOT NULL,
    "record" "RecordKind" NOT NULL,
    "practiceId" TEXT,
    "asOf" TIMESTAMPTZ(3) NOT NULL,
    "engine" "Engine" NOT NULL,
    "models" TEXT[],
    "promptVersion" TEXT,
    "depth" "Depth" NOT NULL,
    "outlook" "Outlook" NOT NULL,
    "managerAction" "Action" NOT NULL,
    "finalAction" "Action" NOT NULL,
    "confidence" DOUBLE PRECISION NOT NULL,
    "overriddenBy" "RiskRule",
    "rulesAction" "Action",
    "rulesConfidence" DOUBLE PRECISION,
    "momentumAction" "Action",
    "priceDate" DATE NOT NULL,
    "forecastReturn" DOUBLE PRECISION,
    "forecastActual" DOUBLE PRECISION,
    "windowDays" INTEGER NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "pendingKind" "PendingKind",
    "pendingReason" TEXT,
    "checkedAt" TIMESTAMPTZ(3),
    "reflection" TEXT,
    "reflectAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "RecordedCall_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "CallStance" (
    "callId" TEXT NOT NULL,
    "analyst" TEXT NOT NULL,
    "stance" "Stance" NOT NULL,
    "confidence" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "CallStance_pkey" PRIMARY KEY ("callId","analyst")
);

-- CreateTable
CREATE TABLE "CallGrade" (
    "callId" TEXT NOT NULL,
    "span" "GradeSpan" NOT NULL,
    "tradingDays" INTEGER NOT NULL,
    "entryDate" DATE NOT NULL,
    "exitDate" DATE NOT NULL,
    "knownAt" TIMESTAMPTZ(3) NOT NULL,
    "realizedReturn" DOUBLE PRECISION NOT NULL,
    "benchmark" TEXT,
    "alpha" DOUBLE PRECISION,

    CONSTRAINT "CallGrade_pkey" PRIMARY KEY ("callId","span")
);

-- CreateIndex
CREATE UNIQUE INDEX "RecordedCall_decisionId_key" ON "RecordedCall"("decisionId");

-- CreateIndex
CREATE INDEX "RecordedCall_ownerId_record_asOf_idx" ON "RecordedCall"("ownerId", "record", "asOf");

-- CreateIndex
CREATE INDEX "RecordedCall_ownerId_symbol_asOf_idx" ON "RecordedCall"("ownerId", "symbol", "asOf");

-- CreateIndex
CREATE INDEX "RecordedCall_dueAt_idx" ON "RecordedCall"("dueAt");

-- CreateIndex
CREATE INDEX "RecordedCall_reflectAt_idx" ON "RecordedCall"("reflectAt");

-- AddForeignKey
ALTER TABLE "RecordedCall" ADD CONSTRAINT "RecordedCall_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecordedCall" ADD CONSTRAINT "RecordedCall_decisionId_fkey" FOREIGN KEY ("decisionId") REFERENCES "Decision"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecordedCall" ADD CONSTRAINT "RecordedCall_symbol_fkey" FOREIGN KEY ("symbol") REFERENCES "Instrument"("symbol") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RecordedCall" ADD CONSTRAINT "RecordedCall_practiceId_fkey" FOREIGN KEY ("practiceId") REFERENCES "Practice"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CallStance" ADD CONSTRAINT "CallStance_callId_fkey" FOREIGN KEY ("callId") REFERENCES "RecordedCall"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "CallGrade" ADD CONSTRAINT "CallGrade_callId_fkey" FOREIGN KEY ("callId") REFERENCES "RecordedCall"("id") ON DELETE CASCADE ON UPDATE CASCADE;
