-- CreateIndex
CREATE INDEX "Order_accountId_version_idx" ON "Order"("accountId", "version");

-- CreateIndex
CREATE INDEX "Order_accountId_protectiveStopPrice_idx" ON "Order"("accountId", "protectiveStopPrice");

-- CreateIndex
CREATE INDEX "LedgerEntry_accountId_rank_idx" ON "LedgerEntry"("accountId", "rank");
