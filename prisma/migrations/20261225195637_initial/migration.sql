-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "Profile" AS ENUM ('OWNER', 'DEMO');

-- CreateEnum
CREATE TYPE "InstrumentType" AS ENUM ('EQUITY', 'FUND', 'INDEX', 'CRYPTO', 'CURRENCY', 'FUTURE');

-- CreateEnum
CREATE TYPE "FeedTopic" AS ENUM ('RUN', 'MOVE', 'DECISION', 'DRAFT');

-- CreateEnum
CREATE TYPE "RunEventType" AS ENUM ('RUN_STARTED', 'NODE_STARTED', 'NODE_COMPLETED', 'NODE_FAILED', 'COACHING_WARNING', 'CONTENT_READY', 'RUN_COMPLETED', 'RUN_FAILED', 'RUN_CANCELLED');

-- CreateEnum
CREATE TYPE "RunKind" AS ENUM ('EXPLAIN', 'ANALYZE');

-- CreateEnum
CREATE TYPE "RunStatus" AS ENUM ('QUEUED', 'RUNNING', 'COMPLETED', 'FAILED', 'CANCELLED');

-- CreateEnum
CREATE TYPE "Engine" AS ENUM ('MODEL', 'RULES');

-- CreateEnum
CREATE TYPE "Depth" AS ENUM ('FAST', 'PRO', 'MAX');

-- CreateEnum
CREATE TYPE "Outlook" AS ENUM ('DAY', 'WEEK', 'MONTH');

-- CreateEnum
CREATE TYPE "StepStatus" AS ENUM ('RUNNING', 'COMPLETED', 'FAILED');

-- CreateEnum
CREATE TYPE "FactTopic" AS ENUM ('PRICE', 'MARKET', 'TECHNICAL', 'FUNDAMENTAL', 'NEWS', 'SENTIMENT', 'FORECAST', 'ACCOUNT');

-- CreateEnum
CREATE TYPE "FactUnit" AS ENUM ('MONEY', 'CHANGE', 'FRACTION', 'NUMBER', 'TEXT');

-- CreateEnum
CREATE TYPE "ReportStatus" AS ENUM ('COMPLETED', 'FAILED', 'NO_DATA');

-- CreateEnum
CREATE TYPE "Stance" AS ENUM ('BULLISH', 'NEUTRAL', 'BEARISH');

-- CreateEnum
CREATE TYPE "Action" AS ENUM ('BUY', 'HOLD', 'SELL');

-- CreateEnum
CREATE TYPE "ConditionKind" AS ENUM ('PRICE', 'RSI14', 'MACD_HISTOGRAM', 'DATE', 'OTHER');

-- CreateEnum
CREATE TYPE "Comparison" AS ENUM ('ABOVE', 'BELOW');

-- CreateEnum
CREATE TYPE "RiskRule" AS ENUM ('VOLATILITY_SIZE', 'MAX_POSITION', 'MAX_INVESTED', 'MIN_CASH', 'FORECAST_OPPOSES', 'EARNINGS_DUE', 'STALE_PRICE', 'MISSING_DATA');

-- CreateEnum
CREATE TYPE "RiskEffect" AS ENUM ('OVERRIDE', 'RESIZE', 'NOTICE');

-- CreateEnum
CREATE TYPE "Detector" AS ENUM ('ABNORMAL_RETURN', 'PRICE_Z_SCORE');

-- CreateEnum
CREATE TYPE "MoveCause" AS ENUM ('COMPANY_NEWS', 'MARKET', 'UNEXPLAINED');

-- CreateEnum
CREATE TYPE "EvidenceStrength" AS ENUM ('STRONG', 'MODERATE', 'WEAK');

-- CreateEnum
CREATE TYPE "Platform" AS ENUM ('X', 'LINKEDIN');

-- CreateEnum
CREATE TYPE "DraftStatus" AS ENUM ('PENDING', 'APPROVED', 'DECLINED');

-- CreateEnum
CREATE TYPE "Side" AS ENUM ('BUY', 'SELL');

-- CreateEnum
CREATE TYPE "EmotionalTag" AS ENUM ('REVENGE_TRADE', 'PANIC_SELL', 'FOMO_BUY', 'DISCIPLINED');

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "profile" "Profile",
    "seededAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Instrument" (
    "symbol" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "aliases" TEXT[],
    "type" "InstrumentType" NOT NULL,
    "currency" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "sector" TEXT,

    CONSTRAINT "Instrument_pkey" PRIMARY KEY ("symbol")
);

-- CreateTable
CREATE TABLE "MarketCacheEntry" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,
    "fetchedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MarketCacheEntry_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "EventStream" (
    "id" TEXT NOT NULL,
    "lastSequence" INTEGER NOT NULL,
    "lastPosition" BIGINT NOT NULL,
    "closed" BOOLEAN NOT NULL,

    CONSTRAINT "EventStream_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Event" (
    "id" BIGSERIAL NOT NULL,
    "position" BIGINT NOT NULL,
    "streamId" TEXT NOT NULL,
    "sequence" INTEGER NOT NULL,
    "ownerId" TEXT,
    "topic" "FeedTopic" NOT NULL,
    "symbols" TEXT[],
    "type" "RunEventType",
    "node" TEXT,
    "symbol" TEXT,
    "message" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Event_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Run" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "kind" "RunKind" NOT NULL,
    "status" "RunStatus" NOT NULL DEFAULT 'QUEUED',
    "engine" "Engine" NOT NULL,
    "symbols" TEXT[],
    "asOf" TIMESTAMPTZ(3) NOT NULL,
    "replay" BOOLEAN NOT NULL DEFAULT false,
    "practice" BOOLEAN NOT NULL,
    "depth" "Depth",
    "outlook" "Outlook",
    "date" DATE,
    "personaKeys" TEXT[],
    "moveId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Run_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RunStep" (
    "runId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "node" TEXT NOT NULL,
    "symbol" TEXT,
    "status" "StepStatus" NOT NULL,
    "message" TEXT,
    "journal" TEXT,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "finishedAt" TIMESTAMPTZ(3),

    CONSTRAINT "RunStep_pkey" PRIMARY KEY ("runId","key")
);

-- CreateTable
CREATE TABLE "RunFailure" (
    "id" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "symbol" TEXT,
    "message" TEXT NOT NULL,

    CONSTRAINT "RunFailure_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ModelCall" (
    "id" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "symbol" TEXT,
    "agent" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ModelCall_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Fact" (
    "runId" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "topic" "FactTopic" NOT NULL,
    "label" TEXT NOT NULL,
    "unit" "FactUnit" NOT NULL,
    "value" DECIMAL(65,30),
    "currency" TEXT,
    "text" TEXT,
    "url" TEXT,
    "source" TEXT NOT NULL,
    "asOf" TIMESTAMPTZ(3) NOT NULL,
    "stale" BOOLEAN NOT NULL,

    CONSTRAINT "Fact_pkey" PRIMARY KEY ("runId","symbol","key")
);

-- CreateTable
CREATE TABLE "AgentReport" (
    "id" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "symbol" TEXT,
    "agent" TEXT NOT NULL,
    "status" "ReportStatus" NOT NULL,
    "stance" "Stance",
    "confidence" DOUBLE PRECISION,
    "summary" TEXT NOT NULL,
    "points" TEXT[],
    "bullStrength" DOUBLE PRECISION,
    "bullVerdict" TEXT,
    "bearStrength" DOUBLE PRECISION,
    "bearVerdict" TEXT,

    CONSTRAINT "AgentReport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Decision" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "asOf" TIMESTAMPTZ(3) NOT NULL,
    "currency" TEXT NOT NULL,
    "price" DECIMAL(65,30) NOT NULL,
    "priceDate" DATE NOT NULL,
    "stop" DECIMAL(65,30),
    "target" DECIMAL(65,30),
    "managerAction" "Action" NOT NULL,
    "finalAction" "Action" NOT NULL,
    "confidence" DOUBLE PRECISION NOT NULL,
    "suggestedSize" DOUBLE PRECISION,
    "finalSize" DOUBLE PRECISION,
    "thesis" TEXT NOT NULL,
    "forecastMethod" TEXT,
    "forecastDays" INTEGER,
    "forecastReturn" DOUBLE PRECISION,
    "forecastBand" DOUBLE PRECISION,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Decision_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ChangeCondition" (
    "decisionId" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "kind" "ConditionKind" NOT NULL,
    "comparison" "Comparison",
    "level" DECIMAL(65,30),
    "date" DATE,

    CONSTRAINT "ChangeCondition_pkey" PRIMARY KEY ("decisionId","rank")
);

-- CreateTable
CREATE TABLE "RiskFlag" (
    "decisionId" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "rule" "RiskRule" NOT NULL,
    "effect" "RiskEffect" NOT NULL,
    "message" TEXT NOT NULL,

    CONSTRAINT "RiskFlag_pkey" PRIMARY KEY ("decisionId","rank")
);

-- CreateTable
CREATE TABLE "Move" (
    "id" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "change" DOUBLE PRECISION NOT NULL,
    "close" DECIMAL(65,30) NOT NULL,
    "benchmarkSymbol" TEXT,
    "benchmarkChange" DOUBLE PRECISION,
    "beta" DOUBLE PRECISION,
    "abnormalReturn" DOUBLE PRECISION,
    "abnormalScore" DOUBLE PRECISION,
    "volatilityScore" DOUBLE PRECISION,
    "volumeRatio" DOUBLE PRECISION,
    "priceZScore" DOUBLE PRECISION,
    "detector" "Detector" NOT NULL,
    "isAnomaly" BOOLEAN NOT NULL,
    "unfinished" BOOLEAN NOT NULL,
    "summary" TEXT NOT NULL,
    "source" TEXT NOT NULL,
    "fetchedAt" TIMESTAMPTZ(3) NOT NULL,
    "stale" BOOLEAN NOT NULL,
    "cause" "MoveCause",
    "explanation" TEXT,
    "engine" "Engine",
    "strength" "EvidenceStrength",
    "newsCovered" BOOLEAN,
    "newsSource" TEXT,
    "earningsDate" DATE,

    CONSTRAINT "Move_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Evidence" (
    "moveId" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "publisher" TEXT,
    "url" TEXT,
    "publishedAt" TIMESTAMPTZ(3),
    "dateOnly" BOOLEAN NOT NULL,
    "text" TEXT,
    "score" DOUBLE PRECISION NOT NULL,
    "temporalScore" DOUBLE PRECISION NOT NULL,
    "relevanceScore" DOUBLE PRECISION NOT NULL,
    "magnitudeScore" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Evidence_pkey" PRIMARY KEY ("moveId","rank")
);

-- CreateTable
CREATE TABLE "Coaching" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "runId" TEXT NOT NULL,
    "moveId" TEXT NOT NULL,
    "riskAssessment" TEXT NOT NULL,
    "advice" TEXT NOT NULL,
    "warning" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Coaching_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Draft" (
    "id" TEXT NOT NULL,
    "moveId" TEXT NOT NULL,
    "personaKey" TEXT NOT NULL,
    "platform" "Platform" NOT NULL,
    "status" "DraftStatus" NOT NULL DEFAULT 'PENDING',
    "content" TEXT NOT NULL,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "engine" "Engine" NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Draft_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "RunDraft" (
    "runId" TEXT NOT NULL,
    "draftId" TEXT NOT NULL,
    "rank" INTEGER NOT NULL,

    CONSTRAINT "RunDraft_pkey" PRIMARY KEY ("runId","draftId")
);

-- CreateTable
CREATE TABLE "Trade" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "side" "Side" NOT NULL,
    "quantity" DECIMAL(65,30) NOT NULL,
    "currency" TEXT NOT NULL,
    "price" DECIMAL(65,30) NOT NULL,
    "tradeDate" DATE NOT NULL,
    "executedAt" TIMESTAMPTZ(3),
    "entryPrice" DECIMAL(65,30),
    "pnl" DECIMAL(65,30),
    "emotionalTag" "EmotionalTag",
    "newsContext" TEXT,

    CONSTRAINT "Trade_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_profile_key" ON "User"("profile");

-- CreateIndex
CREATE INDEX "Event_position_id_idx" ON "Event"("position", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Event_streamId_sequence_key" ON "Event"("streamId", "sequence");

-- CreateIndex
CREATE INDEX "Run_ownerId_id_idx" ON "Run"("ownerId", "id");

-- CreateIndex
CREATE INDEX "RunFailure_runId_idx" ON "RunFailure"("runId");

-- CreateIndex
CREATE INDEX "ModelCall_runId_idx" ON "ModelCall"("runId");

-- CreateIndex
CREATE INDEX "AgentReport_runId_idx" ON "AgentReport"("runId");

-- CreateIndex
CREATE INDEX "Decision_ownerId_id_idx" ON "Decision"("ownerId", "id");

-- CreateIndex
CREATE INDEX "Decision_ownerId_symbol_id_idx" ON "Decision"("ownerId", "symbol", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Decision_runId_symbol_key" ON "Decision"("runId", "symbol");

-- CreateIndex
CREATE UNIQUE INDEX "Move_symbol_date_key" ON "Move"("symbol", "date");

-- CreateIndex
CREATE UNIQUE INDEX "Coaching_runId_ownerId_key" ON "Coaching"("runId", "ownerId");

-- CreateIndex
CREATE INDEX "Draft_status_id_idx" ON "Draft"("status", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Draft_moveId_personaKey_platform_key" ON "Draft"("moveId", "personaKey", "platform");

-- CreateIndex
CREATE INDEX "Trade_ownerId_tradeDate_id_idx" ON "Trade"("ownerId", "tradeDate", "id");

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_streamId_fkey" FOREIGN KEY ("streamId") REFERENCES "EventStream"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_moveId_fkey" FOREIGN KEY ("moveId") REFERENCES "Move"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunStep" ADD CONSTRAINT "RunStep_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunFailure" ADD CONSTRAINT "RunFailure_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelCall" ADD CONSTRAINT "ModelCall_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Fact" ADD CONSTRAINT "Fact_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "AgentReport" ADD CONSTRAINT "AgentReport_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Decision" ADD CONSTRAINT "Decision_symbol_fkey" FOREIGN KEY ("symbol") REFERENCES "Instrument"("symbol") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChangeCondition" ADD CONSTRAINT "ChangeCondition_decisionId_fkey" FOREIGN KEY ("decisionId") REFERENCES "Decision"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RiskFlag" ADD CONSTRAINT "RiskFlag_decisionId_fkey" FOREIGN KEY ("decisionId") REFERENCES "Decision"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Move" ADD CONSTRAINT "Move_symbol_fkey" FOREIGN KEY ("symbol") REFERENCES "Instrument"("symbol") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Evidence" ADD CONSTRAINT "Evidence_moveId_fkey" FOREIGN KEY ("moveId") REFERENCES "Move"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Coaching" ADD CONSTRAINT "Coaching_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Coaching" ADD CONSTRAINT "Coaching_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Coaching" ADD CONSTRAINT "Coaching_moveId_fkey" FOREIGN KEY ("moveId") REFERENCES "Move"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Draft" ADD CONSTRAINT "Draft_moveId_fkey" FOREIGN KEY ("moveId") REFERENCES "Move"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunDraft" ADD CONSTRAINT "RunDraft_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunDraft" ADD CONSTRAINT "RunDraft_draftId_fkey" FOREIGN KEY ("draftId") REFERENCES "Draft"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trade" ADD CONSTRAINT "Trade_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
