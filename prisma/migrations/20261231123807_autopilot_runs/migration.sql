-- AlterEnum
ALTER TYPE "RunPurpose" ADD VALUE 'AUTOPILOT';
