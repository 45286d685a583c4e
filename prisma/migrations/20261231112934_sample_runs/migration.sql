-- AlterEnum
ALTER TYPE "RunPurpose" ADD VALUE 'SAMPLE';
