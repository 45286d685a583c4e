-- CreateIndex
CREATE INDEX "Decision_ownerId_symbol_asOf_idx" ON "Decision"("ownerId", "symbol", "asOf");

-- CreateIndex
CREATE INDEX "Trade_ownerId_isin_idx" ON "Trade"("ownerId", "isin");
