-- CreateEnum
CREATE TYPE "BacktestStrategy" AS ENUM ('DESK', 'BENCHMARK', 'EQUAL_WEIGHT', 'MOMENTUM');

-- AlterEnum
ALTER TYPE "FeedTopic" ADD VALUE 'BACKTEST';

-- AlterTable
ALTER TABLE "ModelCall" ADD COLUMN     "backtestDay" DATE,
ADD COLUMN     "backtestId" TEXT;

-- CreateTable
CREATE TABLE "Backtest" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "status" "RunStatus" NOT NULL DEFAULT 'QUEUED',
    "failure" TEXT,
    "symbols" TEXT[],
    "benchmark" TEXT NOT NULL,
    "from" DATE NOT NULL,
    "to" DATE NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "step" "Outlook" NOT NULL,
    "engine" "Engine" NOT NULL,
    "depth" "Depth" NOT NULL,
    "outlook" "Outlook" NOT NULL,
    "news" BOOLEAN NOT NULL,
    "commission" DOUBLE PRECISION NOT NULL,
    "slippage" DOUBLE PRECISION NOT NULL,
    "maxPosition" DOUBLE PRECISION NOT NULL,
    "maxInvested" DOUBLE PRECISION NOT NULL,
    "minCash" DOUBLE PRECISION NOT NULL,
    "volatilityBudget" DOUBLE PRECISION NOT NULL,
    "notices" TEXT[],
    "plannedCount" INTEGER NOT NULL,
    "doneCount" INTEGER NOT NULL DEFAULT 0,
    "reached" DATE,
    "failedCount" INTEGER NOT NULL DEFAULT 0,
    "partialCount" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Backtest_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BacktestDecision" (
    "backtestId" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "symbol" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "asOf" TIMESTAMPTZ(3) NOT NULL,
    "failure" TEXT,
    "price" DECIMAL(65,30),
    "managerAction" "Action",
    "finalAction" "Action",
    "confidence" DOUBLE PRECISION,
    "finalSize" DOUBLE PRECISION,
    "overriddenBy" "RiskRule",
    "unfilled" TEXT,
    "analysts" TEXT[],
    "stances" "Stance"[],
    "stanceConfidences" DOUBLE PRECISION[],
    "rulesAction" "Action",
    "rulesConfidence" DOUBLE PRECISION,
    "momentumAction" "Action",
    "forecastReturn" DOUBLE PRECISION,
    "forecastActual" DOUBLE PRECISION,
    "pending" TEXT,
    "gradeDays" INTEGER,
    "entryDate" DATE,
    "exitDate" DATE,
    "gradeKnownAt" TIMESTAMPTZ(3),
    "realizedReturn" DOUBLE PRECISION,
    "alpha" DOUBLE PRECISION,
    "horizonExitDate" DATE,
    "horizonKnownAt" TIMESTAMPTZ(3),
    "horizonReturn" DOUBLE PRECISION,
    "horizonAlpha" DOUBLE PRECISION,
    "digest" TEXT,
    "journal" TEXT,

    CONSTRAINT "BacktestDecision_pkey" PRIMARY KEY ("backtestId","number")
);

-- CreateTable
CREATE TABLE "BacktestEntry" (
    "backtestId" TEXT NOT NULL,
    "strategy" "BacktestStrategy" NOT NULL,
    "rank" INTEGER NOT NULL,
    "key" TEXT NOT NULL,
    "kind" "LedgerKind" NOT NULL,
    "symbol" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "quantity" DECIMAL(65,30) NOT NULL,
    "price" DECIMAL(65,30) NOT NULL,
    "fee" DECIMAL(65,30) NOT NULL,

    CONSTRAINT "BacktestEntry_pkey" PRIMARY KEY ("backtestId","strategy","rank")
);

-- CreateTable
CREATE TABLE "BacktestMark" (
    "backtestId" TEXT NOT NULL,
    "strategy" "BacktestStrategy" NOT NULL,
    "date" DATE NOT NULL,
    "equity" DECIMAL(65,30) NOT NULL,
    "cash" DECIMAL(65,30) NOT NULL,
    "traded" DECIMAL(65,30) NOT NULL,
    "fees" DECIMAL(65,30) NOT NULL,

    CONSTRAINT "BacktestMark_pkey" PRIMARY KEY ("backtestId","strategy","date")
);

-- CreateIndex
CREATE INDEX "Backtest_ownerId_id_idx" ON "Backtest"("ownerId", "id");

-- CreateIndex
CREATE INDEX "ModelCall_backtestId_backtestDay_idx" ON "ModelCall"("backtestId", "backtestDay");

-- AddForeignKey
ALTER TABLE "ModelCall" ADD CONSTRAINT "ModelCall_backtestId_fkey" FOREIGN KEY ("backtestId") REFERENCES "Backtest"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Backtest" ADD CONSTRAINT "Backtest_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BacktestDecision" ADD CONSTRAINT "BacktestDecision_backtestId_fkey" FOREIGN KEY ("backtestId") REFERENCES "Backtest"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BacktestEntry" ADD CONSTRAINT "BacktestEntry_backtestId_fkey" FOREIGN KEY ("backtestId") REFERENCES "Backtest"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BacktestMark" ADD CONSTRAINT "BacktestMark_backtestId_fkey" FOREIGN KEY ("backtestId") REFERENCES "Backtest"("id") ON DELETE CASCADE ON UPDATE CASCADE;
