-- AlterEnum
ALTER TYPE "FeedTopic" ADD VALUE 'TRADES';

-- DropIndex
DROP INDEX "Trade_ownerId_tradeDate_id_idx";

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "coolOffMinutes" INTEGER,
ADD COLUMN     "recordVersion" INTEGER NOT NULL DEFAULT 0,
ADD COLUMN     "timeZone" TEXT;

-- AlterTable
ALTER TABLE "Trade" DROP COLUMN "emotionalTag",
DROP COLUMN "entryPrice",
DROP COLUMN "newsContext",
DROP COLUMN "pnl",
ADD COLUMN     "account" TEXT,
ADD COLUMN     "fee" DECIMAL(65,30),
ADD COLUMN     "feeCurrency" TEXT,
ADD COLUMN     "fingerprint" TEXT,
ADD COLUMN     "importId" TEXT,
ADD COLUMN     "isin" TEXT,
ADD COLUMN     "name" TEXT,
ADD COLUMN     "note" TEXT,
ADD COLUMN     "ownTag" "EmotionalTag",
ADD COLUMN     "position" SERIAL NOT NULL,
ADD COLUMN     "retagged" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "short" BOOLEAN,
ALTER COLUMN "symbol" DROP NOT NULL;

-- CreateTable
CREATE TABLE "TradeImport" (
    "id" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "complete" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "TradeImport_pkey" PRIMARY KEY ("id")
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

-- CreateIndex
CREATE INDEX "TradeImport_ownerId_id_idx" ON "TradeImport"("ownerId", "id");

-- CreateIndex
CREATE INDEX "StatedSplit_importId_idx" ON "StatedSplit"("importId");

-- CreateIndex
CREATE INDEX "TradedSymbol_dueAt_idx" ON "TradedSymbol"("dueAt");

-- CreateIndex
CREATE UNIQUE INDEX "Trade_position_key" ON "Trade"("position");

-- CreateIndex
CREATE INDEX "Trade_ownerId_position_idx" ON "Trade"("ownerId", "position");

-- CreateIndex
CREATE INDEX "Trade_importId_idx" ON "Trade"("importId");

-- AddForeignKey
ALTER TABLE "Trade" ADD CONSTRAINT "Trade_importId_fkey" FOREIGN KEY ("importId") REFERENCES "TradeImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradeImport" ADD CONSTRAINT "TradeImport_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "StatedSplit" ADD CONSTRAINT "StatedSplit_importId_fkey" FOREIGN KEY ("importId") REFERENCES "TradeImport"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "TradedSymbol" ADD CONSTRAINT "TradedSymbol_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
