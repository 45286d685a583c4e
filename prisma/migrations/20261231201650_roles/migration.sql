-- CreateEnum
CREATE TYPE "Role" AS ENUM ('OWNER', 'MANAGER', 'TRADER', 'ANALYST');

-- AlterTable
ALTER TABLE "User" ADD COLUMN     "role" "Role" NOT NULL DEFAULT 'ANALYST';

-- The demo trader and the newsroom can do all that they could before there were roles.
UPDATE "User" SET "role" = (CASE "profile" WHEN 'OWNER' THEN 'OWNER' ELSE 'MANAGER' END)::"Role"
WHERE "profile" IS NOT NULL;
