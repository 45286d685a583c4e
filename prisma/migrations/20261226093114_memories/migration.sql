-- CreateEnum
CREATE TYPE "MemoryKind" AS ENUM ('CHAT', 'COACHING');

-- AlterEnum
ALTER TYPE "ChatAuthor" ADD VALUE 'COACH';

-- AlterTable
ALTER TABLE "ChatMessage" ADD COLUMN     "grounds" JSONB;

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
CREATE INDEX "ChatMessage_ownerId_id_idx" ON "ChatMessage"("ownerId", "id");

-- AddForeignKey
ALTER TABLE "Memory" ADD CONSTRAINT "Memory_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Memory" ADD CONSTRAINT "Memory_runId_fkey" FOREIGN KEY ("runId") REFERENCES "Run"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "MemoryCopy" ADD CONSTRAINT "MemoryCopy_memoryId_fkey" FOREIGN KEY ("memoryId") REFERENCES "Memory"("id") ON DELETE SET NULL ON UPDATE CASCADE;
