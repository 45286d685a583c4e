-- CreateTable
CREATE TABLE "Chore" (
    "name" TEXT NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Chore_pkey" PRIMARY KEY ("name")
);
