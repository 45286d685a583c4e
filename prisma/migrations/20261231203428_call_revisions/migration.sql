-- AlterTable
ALTER TABLE "RecordedCall" ADD COLUMN     "revision" INTEGER NOT NULL DEFAULT 0;
