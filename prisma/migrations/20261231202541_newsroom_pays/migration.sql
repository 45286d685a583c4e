-- AlterTable
ALTER TABLE "ModelCall" ADD COLUMN     "newsroomPays" BOOLEAN NOT NULL DEFAULT false;
