-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateEnum
CREATE TYPE "Profile" AS ENUM ('OWNER', 'DEMO');

-- CreateEnum
CREATE TYPE "InstrumentType" AS ENUM ('EQUITY', 'FUND', 'INDEX', 'CRYPTO', 'CURRENCY', 'FUTURE');

-- CreateEnum
CREATE TYPE "FeedTopic" AS ENUM ('RUN', 'MOVE', 'DECISION', 'DRAFT', 'ORDER', 'ACCOUNT', 'CLOCK', 'TRADES');

-- CreateEnum
CREATE TYPE "RunEventType" AS ENUM ('RUN_STARTED', 'NODE_STARTED', 'NODE_WAITING', 'NODE_RESUMED', 'NODE_COMPLETED', 'NODE_FAILED', 'COACHING_WARNING', 'CONTENT_READY', 'RUN_COMPLETED', 'RUN_FAILED', 'RUN_CANCELLED');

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
CREATE TYPE "ReplySource" AS ENUM ('MODEL', 'CACHE', 'EARLIER_RUN');

-- CreateEnum
CREATE TYPE "ChatAuthor" AS ENUM ('TRADER', 'MANAGER', 'COACH');

-- CreateEnum
CREATE TYPE "MemoryKind" AS ENUM ('CHAT', 'COACHING');

-- CreateEnum
CREATE TYPE "FactTopic" AS ENUM ('PRICE', 'MARKET', 'TECHNICAL', 'FUNDAMENTAL', 'NEWS', 'SENTIMENT', 'FORECAST', 'ACCOUNT', 'MOVE', 'TRADER');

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
CREATE TYPE "RiskRule" AS ENUM ('VOLATILITY_SIZE', 'MAX_POSITION', 'MAX_INVESTED', 'MIN_CASH', 'FORECAST_OPPOSES', 'EARNINGS_DUE', 'STALE_PRICE', 'MISSING_DATA', 'PORTFOLIO_UNAVAILABLE', 'NOT_HELD', 'HELD_ELSEWHERE');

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

-- CreateEnum
CREATE TYPE "BrokerKind" AS ENUM ('BUILT_IN', 'ALPACA');

-- CreateEnum
CREATE TYPE "OrderType" AS ENUM ('MARKET', 'LIMIT', 'STOP');

-- CreateEnum
CREATE TYPE "TimeInForce" AS ENUM ('DAY', 'UNTIL_CANCELLED');

-- CreateEnum
CREATE TYPE "OrderStatus" AS ENUM ('PENDING', 'UNKNOWN', 'ACCEPTED', 'PARTIALLY_FILLED', 'FILLED', 'CANCELLED', 'EXPIRED', 'REJECTED');

-- CreateEnum
CREATE TYPE "LedgerKind" AS ENUM ('BUY', 'SELL', 'SPLIT', 'DIVIDEND');

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "profile" "Profile",
    "seededAt" TIMESTAMPTZ(3),
    "ordersHalted" BOOLEAN NOT NULL DEFAULT false,
    "timeZone" TEXT,
    "coolOffMinutes" INTEGER,
    "recordVersion" INTEGER NOT NULL DEFAULT 0,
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
CREATE TABLE "Watch" (
    "ownerId" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "addedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Watch_pkey" PRIMARY KEY ("ownerId","symbol")
);

-- CreateTable
CREATE TABLE "Practice" (
    "id" TEXT NOT NULL,
    "startedFrom" TIMESTAMPTZ(3) NOT NULL,
    "position" TIMESTAMPTZ(3) NOT NULL,
    "markedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Practice_pkey" PRIMARY KEY ("id")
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
    "tradeId" TEXT,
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
    "fresh" BOOLEAN NOT NULL DEFAULT false,
    "retryOfId" TEXT,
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
    "waitingFor" TEXT,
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
    "ownerId" TEXT NOT NULL,
    "runId" TEXT,
    "symbol" TEXT,
    "node" TEXT NOT NULL,
    "agent" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "model" TEXT NOT NULL,
    "source" "ReplySource" NOT NULL,
    "inputTokens" INTEGER,
    "outputTokens" INTEGER,
    "cost" DECIMAL(65,30),
    "priceBasis" TEXT,
    "charge" DECIMAL(65,30) NOT NULL,
    "promptHash" TEXT NOT NULL,
    "systemPrompt" TEXT NOT NULL,
    "userPrompt" TEXT NOT NULL,
    "reply" TEXT NOT NULL,
    "output" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ModelCall_pkey" PRIMARY KEY ("id")
);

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
    "grounds" JSONB,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ChatMessage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Memory" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "kind" "MemoryKind" NOT NULL,
    "key" TEXT NOT NULL,
    "runId" TEXT,
    "symbol" TEXT,
    "text" TEXT NOT NULL,
    "advice" TEXT,
    "drewOn" TEXT[],
    "words" TEXT[],
    "adviceWords" TEXT[],
    "embedding" REAL[],
    "embeddedBy" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Memory_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "MemoryCopy" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "memoryId" TEXT,
    "remoteId" TEXT,
    "sentAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "MemoryCopy_pkey" PRIMARY KEY ("id")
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
    "gapSince" DATE,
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
    "tradeIds" TEXT[],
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
    "position" SERIAL NOT NULL,
    "account" TEXT,
    "symbol" TEXT,
    "isin" TEXT,
    "name" TEXT,
    "side" "Side" NOT NULL,
    "short" BOOLEAN,
    "quantity" DECIMAL(65,30) NOT NULL,
    "currency" TEXT NOT NULL,
    "price" DECIMAL(65,30) NOT NULL,
    "fee" DECIMAL(65,30),
    "feeCurrency" TEXT,
    "tradeDate" DATE NOT NULL,
    "executedAt" TIMESTAMPTZ(3),
    "retagged" BOOLEAN NOT NULL DEFAULT false,
    "ownTag" "EmotionalTag",
    "note" TEXT,
    "orderId" TEXT,
    "importId" TEXT,
    "fingerprint" TEXT,

    CONSTRAINT "Trade_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TradeImport" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "complete" BOOLEAN NOT NULL DEFAULT false,
    "writtenAt" TIMESTAMPTZ(3) DEFAULT CURRENT_TIMESTAMP,
    "fileName" TEXT NOT NULL DEFAULT '',
    "broker" TEXT,
    "accounts" TEXT[],
    "timeZone" TEXT,
    "added" INTEGER NOT NULL DEFAULT 0,
    "duplicates" INTEGER NOT NULL DEFAULT 0,
    "inherited" INTEGER NOT NULL DEFAULT 0,
    "skippedCount" INTEGER NOT NULL DEFAULT 0,
    "skipped" JSONB NOT NULL DEFAULT '[]',
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "TradeImport_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ImportOverlap" (
    "id" SERIAL NOT NULL,
    "importId" TEXT NOT NULL,
    "positions" INTEGER[],

    CONSTRAINT "ImportOverlap_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "StatedSplit" (
    "id" TEXT NOT NULL,
    "importId" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "symbol" TEXT,
    "isin" TEXT,
    "date" DATE NOT NULL,
    "ratio" DECIMAL(65,30),
    "addedShares" DECIMAL(65,30),

    CONSTRAINT "StatedSplit_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "TradedSymbol" (
    "ownerId" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3),
    "askedAt" TIMESTAMPTZ(3),
    "problem" TEXT,
    "market" JSONB,

    CONSTRAINT "TradedSymbol_pkey" PRIMARY KEY ("ownerId","symbol")
);

-- CreateTable
CREATE TABLE "PaperAccount" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "broker" "BrokerKind" NOT NULL,
    "simulated" BOOLEAN NOT NULL,
    "practiceId" TEXT,
    "slot" TEXT,
    "externalId" TEXT,
    "followsReset" BOOLEAN NOT NULL DEFAULT false,
    "version" INTEGER NOT NULL DEFAULT 0,
    "openedAt" TIMESTAMPTZ(3) NOT NULL,
    "reconciledAt" TIMESTAMPTZ(3),
    "problem" TEXT,
    "drift" TEXT[],

    CONSTRAINT "PaperAccount_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "EquityMark" (
    "accountId" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "equity" DECIMAL(65,30) NOT NULL,

    CONSTRAINT "EquityMark_pkey" PRIMARY KEY ("accountId","date")
);

-- CreateTable
CREATE TABLE "Order" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "clientOrderId" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "decisionId" TEXT,
    "protectsId" TEXT,
    "symbol" TEXT NOT NULL,
    "currency" TEXT NOT NULL,
    "side" "Side" NOT NULL,
    "type" "OrderType" NOT NULL,
    "timeInForce" "TimeInForce" NOT NULL,
    "quantity" DECIMAL(65,30),
    "notional" DECIMAL(65,30),
    "limitPrice" DECIMAL(65,30),
    "stopPrice" DECIMAL(65,30),
    "protectiveStopPrice" DECIMAL(65,30),
    "basisDay" DATE NOT NULL,
    "value" DECIMAL(65,30) NOT NULL,
    "status" "OrderStatus" NOT NULL DEFAULT 'PENDING',
    "reason" TEXT,
    "givenUp" BOOLEAN NOT NULL DEFAULT false,
    "brokerOrderId" TEXT,
    "filledQuantity" DECIMAL(65,30) NOT NULL DEFAULT 0,
    "filledAmount" DECIMAL(65,30) NOT NULL DEFAULT 0,
    "filledValue" DECIMAL(65,30) NOT NULL DEFAULT 0,
    "version" INTEGER NOT NULL,
    "placedAt" TIMESTAMPTZ(3) NOT NULL,
    "sentAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Order_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "OrderWarning" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "practiceId" TEXT,
    "occasion" TEXT NOT NULL,
    "habit" "EmotionalTag" NOT NULL,
    "symbol" TEXT NOT NULL,
    "side" "Side" NOT NULL,
    "message" TEXT NOT NULL,
    "tradeIds" TEXT[],
    "shownAt" TIMESTAMPTZ(3) NOT NULL,
    "endsAt" TIMESTAMPTZ(3) NOT NULL,
    "heldOff" BOOLEAN NOT NULL DEFAULT false,
    "orderId" TEXT,

    CONSTRAINT "OrderWarning_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "BookOrder" (
    "clientOrderId" TEXT NOT NULL,
    "accountId" TEXT NOT NULL,
    "symbol" TEXT NOT NULL,
    "side" "Side" NOT NULL,
    "type" "OrderType" NOT NULL,
    "timeInForce" "TimeInForce" NOT NULL,
    "quantity" DECIMAL(65,30),
    "notional" DECIMAL(65,30),
    "limitPrice" DECIMAL(65,30),
    "stopPrice" DECIMAL(65,30),
    "basisDay" DATE NOT NULL,
    "placedAt" TIMESTAMPTZ(3) NOT NULL,
    "status" "OrderStatus" NOT NULL,
    "reason" TEXT,

    CONSTRAINT "BookOrder_pkey" PRIMARY KEY ("clientOrderId")
);

-- CreateTable
CREATE TABLE "LedgerEntry" (
    "accountId" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "kind" "LedgerKind" NOT NULL,
    "symbol" TEXT NOT NULL,
    "date" DATE NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "quantity" DECIMAL(65,30) NOT NULL,
    "price" DECIMAL(65,30) NOT NULL,
    "currency" TEXT NOT NULL,
    "rate" DECIMAL(65,30) NOT NULL,
    "rateSource" TEXT,
    "rank" INTEGER NOT NULL,

    CONSTRAINT "LedgerEntry_pkey" PRIMARY KEY ("accountId","key")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_profile_key" ON "User"("profile");

-- CreateIndex
CREATE INDEX "Event_position_id_idx" ON "Event"("position", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Event_streamId_sequence_key" ON "Event"("streamId", "sequence");

-- CreateIndex
CREATE UNIQUE INDEX "Run_retryOfId_key" ON "Run"("retryOfId");

-- CreateIndex
CREATE INDEX "Run_ownerId_id_idx" ON "Run"("ownerId", "id");

-- CreateIndex
CREATE INDEX "RunFailure_runId_idx" ON "RunFailure"("runId");

-- CreateIndex
CREATE INDEX "ModelCall_runId_idx" ON "ModelCall"("runId");

-- CreateIndex
CREATE INDEX "ModelCall_createdAt_idx" ON "ModelCall"("createdAt");

-- CreateIndex
CREATE INDEX "CachedReply_createdAt_idx" ON "CachedReply"("createdAt");

-- CreateIndex
CREATE INDEX "EndpointRequest_endpoint_heldUntil_idx" ON "EndpointRequest"("endpoint", "heldUntil");

-- CreateIndex
CREATE INDEX "ChatMessage_decisionId_id_idx" ON "ChatMessage"("decisionId", "id");

-- CreateIndex
CREATE INDEX "ChatMessage_ownerId_id_idx" ON "ChatMessage"("ownerId", "id");

-- CreateIndex
CREATE INDEX "Memory_ownerId_id_idx" ON "Memory"("ownerId", "id");

-- CreateIndex
CREATE INDEX "Memory_runId_idx" ON "Memory"("runId");

-- CreateIndex
CREATE UNIQUE INDEX "Memory_ownerId_key_key" ON "Memory"("ownerId", "key");

-- CreateIndex
CREATE UNIQUE INDEX "MemoryCopy_memoryId_key" ON "MemoryCopy"("memoryId");

-- CreateIndex
CREATE INDEX "MemoryCopy_ownerId_remoteId_idx" ON "MemoryCopy"("ownerId", "remoteId");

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
CREATE UNIQUE INDEX "Trade_position_key" ON "Trade"("position");

-- CreateIndex
CREATE INDEX "Trade_ownerId_position_idx" ON "Trade"("ownerId", "position");

-- CreateIndex
CREATE INDEX "Trade_orderId_idx" ON "Trade"("orderId");

-- CreateIndex
CREATE INDEX "Trade_importId_idx" ON "Trade"("importId");

-- CreateIndex
CREATE INDEX "TradeImport_ownerId_id_idx" ON "TradeImport"("ownerId", "id");

-- CreateIndex
CREATE INDEX "ImportOverlap_importId_idx" ON "ImportOverlap"("importId");

-- CreateIndex
CREATE INDEX "StatedSplit_importId_idx" ON "StatedSplit"("importId");

-- CreateIndex
CREATE INDEX "TradedSymbol_dueAt_idx" ON "TradedSymbol"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "PaperAccount_ownerId_slot_key" ON "PaperAccount"("ownerId", "slot");

-- CreateIndex
CREATE UNIQUE INDEX "Order_clientOrderId_key" ON "Order"("clientOrderId");

-- CreateIndex
CREATE UNIQUE INDEX "Order_protectsId_key" ON "Order"("protectsId");

-- CreateIndex
CREATE INDEX "Order_ownerId_id_idx" ON "Order"("ownerId", "id");

-- CreateIndex
CREATE INDEX "Order_accountId_placedAt_idx" ON "Order"("accountId", "placedAt");

-- CreateIndex
CREATE INDEX "Order_status_idx" ON "Order"("status");

-- CreateIndex
CREATE INDEX "Order_decisionId_idx" ON "Order"("decisionId");

-- CreateIndex
CREATE INDEX "OrderWarning_ownerId_id_idx" ON "OrderWarning"("ownerId", "id");

-- CreateIndex
CREATE INDEX "OrderWarning_orderId_idx" ON "OrderWarning"("orderId");

-- CreateIndex
CREATE UNIQUE INDEX "OrderWarning_ownerId_occasion_key" ON "OrderWarning"("ownerId", "occasion");

-- CreateIndex
CREATE INDEX "BookOrder_accountId_status_idx" ON "BookOrder"("accountId", "status");

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_symbol_fkey" FOREIGN KEY ("symbol") REFERENCES "Instrument"("symbol") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_streamId_fkey" FOREIGN KEY ("streamId") REFERENCES "EventStream"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Event" ADD CONSTRAINT "Event_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_moveId_fkey" FOREIGN KEY ("moveId") REFERENCES "Move"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Run" ADD CONSTRAINT "Run_retryOfId_fkey" FOREIGN KEY ("retryOfId") REFERENCES "Run"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunStep" ADD CONSTRAINT "RunStep_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "RunFailure" ADD CONSTRAINT "RunFailure_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelCall" ADD CONSTRAINT "ModelCall_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ModelCall" ADD CONSTRAINT "ModelCall_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ChatMessage" ADD CONSTRAINT "ChatMessage_decisionId_fkey" FOREIGN KEY ("decisionId") REFERENCES "Decision"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Memory" ADD CONSTRAINT "Memory_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Memory" ADD CONSTRAINT "Memory_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MemoryCopy" ADD CONSTRAINT "MemoryCopy_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "Memory"("id") ON DELETE SET NULL ON UPDATE CASCADE;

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

-- AddForeignKey
ALTER TABLE "Trade" ADD CONSTRAINT "Trade_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trade" ADD CONSTRAINT "Trade_importId_fkey" FOREIGN KEY ("importId") REFERENCES "TradeImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradeImport" ADD CONSTRAINT "TradeImport_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ImportOverlap" ADD CONSTRAINT "ImportOverlap_importId_fkey" FOREIGN KEY ("importId") REFERENCES "TradeImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StatedSplit" ADD CONSTRAINT "StatedSplit_importId_fkey" FOREIGN KEY ("importId") REFERENCES "TradeImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradedSymbol" ADD CONSTRAINT "TradedSymbol_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PaperAccount" ADD CONSTRAINT "PaperAccount_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PaperAccount" ADD CONSTRAINT "PaperAccount_practiceId_fkey" FOREIGN KEY ("practiceId") REFERENCES "Practice"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "EquityMark" ADD CONSTRAINT "EquityMark_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "PaperAccount"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Order" ADD CONSTRAINT "Order_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Order" ADD CONSTRAINT "Order_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "PaperAccount"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Order" ADD CONSTRAINT "Order_symbol_fkey" FOREIGN KEY ("symbol") REFERENCES "Instrument"("symbol") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Order" ADD CONSTRAINT "Order_decisionId_fkey" FOREIGN KEY ("decisionId") REFERENCES "Decision"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Order" ADD CONSTRAINT "Order_protectsId_fkey" FOREIGN KEY ("protectsId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OrderWarning" ADD CONSTRAINT "OrderWarning_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OrderWarning" ADD CONSTRAINT "OrderWarning_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "BookOrder" ADD CONSTRAINT "BookOrder_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "PaperAccount"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "PaperAccount"("id") ON DELETE CASCADE ON UPDATE CASCADE;
