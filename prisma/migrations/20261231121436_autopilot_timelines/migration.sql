-- AlterTable
ALTER TABLE "Autopilot" DROP CONSTRAINT "Autopilot_pkey",
ADD CONSTRAINT "Autopilot_pkey" PRIMARY KEY ("ownerId", "timeline");
