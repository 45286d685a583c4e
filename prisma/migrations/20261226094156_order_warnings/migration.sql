-- AlterEnum
ALTER TYPE "RiskRule" ADD VALUE 'HELD_ELSEWHERE';

-- AlterTable
ALTER TABLE "Coaching" ADD COLUMN     "tradeIds" TEXT[];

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

-- CreateIndex
CREATE INDEX "OrderWarning_ownerId_id_idx" ON "OrderWarning"("ownerId", "id");

-- CreateIndex
CREATE INDEX "OrderWarning_orderId_idx" ON "OrderWarning"("orderId");

-- CreateIndex
CREATE UNIQUE INDEX "OrderWarning_ownerId_occasion_key" ON "OrderWarning"("ownerId", "occasion");

-- AddForeignKey
ALTER TABLE "OrderWarning" ADD CONSTRAINT "OrderWarning_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "OrderWarning" ADD CONSTRAINT "OrderWarning_orderId_fkey" FOREIGN KEY ("orderId") REFERENCES "Order"("id") ON DELETE CASCADE ON UPDATE CASCADE;
