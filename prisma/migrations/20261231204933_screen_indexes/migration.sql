-- DropIndex
DROP INDEX "RecordedCall_ownerId_record_asOf_idx";

-- CreateIndex
CREATE INDEX "Run_ownerId_purpose_idx" ON "Run"("ownerId", "purpose");

-- CreateIndex
CREATE INDEX "Decision_ownerId_finalAction_runId_idx" ON "Decision"("ownerId", "finalAction", "runId");

-- CreateIndex
CREATE INDEX "RecordedCall_ownerId_record_asOf_practiceId_revision_create_idx" ON "RecordedCall"("ownerId", "record", "asOf", "practiceId", "revision", "createdAt");

-- CreateIndex
CREATE INDEX "Coaching_moveId_ownerId_idx" ON "Coaching"("moveId", "ownerId");

-- CreateIndex
CREATE INDEX "ThesisAlert_dismissed_idx" ON "ThesisAlert"("dismissed");
