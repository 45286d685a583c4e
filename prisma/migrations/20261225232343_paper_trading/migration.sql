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

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "FeedTopic" ADD VALUE 'ORDER';
ALTER TYPE "FeedTopic" ADD VALUE 'ACCOUNT';
ALTER TYPE "FeedTopic" ADD VALUE 'CLOCK';

-- AlterEnum
-- This migration adds more than one value to an enum.
-- With PostgreSQL versions 11 and earlier, this is not possible
-- in a single migration. This can be worked around by creating
-- multiple migrations, each migration adding only one value to
-- the enum.


ALTER TYPE "RiskRule" ADD VALUE 'PORTFOLIO_UNAVAILABLE';
ALTER TYPE "RiskRule" ADD VALUE 'NOT_HELD';

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "ordersHalted" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "Event" ADD COLUMN     "tradeId" TEXT;

-- AlterTable
ALTER TABLE "Trade" ADD COLUMN     "orderId" TEXT;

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
CREATE INDEX "BookOrder_accountId_status_idx" ON "BookOrder"("accountId", "status");

-- CreateIndex
CREATE INDEX "Trade_orderId_idx" ON "Trade"("orderId");

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Watch" ADD CONSTRAINT "Watch_symbol_fkey" FOREIGN KEY ("symbol") REFERENCES "Instrument"("symbol") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Trade" ADD CONSTRAINT "Trade_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;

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
ALTER TABLE "BookOrder" ADD CONSTRAINT "BookOrder_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "PaperAccount"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "LedgerEntry" ADD CONSTRAINT "LedgerEntry_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "PaperAccount"("id") ON DELETE CASCADE ON UPDATE CASCADE;
