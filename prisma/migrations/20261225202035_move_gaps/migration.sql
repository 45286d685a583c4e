-- AlterTable
ALTER TABLE "Move" ADD COLUMN     "gapSince" DATE;
