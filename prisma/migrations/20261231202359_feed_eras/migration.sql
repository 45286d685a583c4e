-- CreateTable
CREATE TABLE "FeedEra" (
    "start" BIGINT NOT NULL,
    "tag" TEXT NOT NULL,
    "shift" BIGINT NOT NULL,
    "origin" TEXT NOT NULL,

    CONSTRAINT "FeedEra_pkey" PRIMARY KEY ("start")
);

-- CreateTable
CREATE TABLE "PrunedEvents" (
    "kind" TEXT NOT NULL,
    "topic" "FeedTopic" NOT NULL,
    "ownerId" TEXT,
    "symbol" TEXT,
    "position" BIGINT NOT NULL,
    "eventId" BIGINT NOT NULL,

    CONSTRAINT "PrunedEvents_pkey" PRIMARY KEY ("kind")
);

-- CreateIndex
CREATE INDEX "PrunedEvents_position_eventId_idx" ON "PrunedEvents"("position", "eventId");

-- AddForeignKey
ALTER TABLE "PrunedEvents" ADD CONSTRAINT "PrunedEvents_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
