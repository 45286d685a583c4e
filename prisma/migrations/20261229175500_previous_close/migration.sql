-- AlterTable
ALTER TABLE "Move" ADD COLUMN     "previousClose" DOUBLE PRECISION;
