// A backup is gzip over lines of text, so that `zcat` reads it:
//
//   Candor backup 1
//   {"createdAt":…,"reason":…,"migrations":[…],"sequences":[…]}
//   {"table":"User","columns":["id","name"]}
//   ["0193…","You"]       each value as Postgres prints it, or null
//   {"sha256":…}          of all the lines above
import { z } from 'zod';

export const MAGIC = 'Candor backup ';
export const FORMAT = 1;

export const REASONS = ['manual', 'scheduled', 'before-upgrade', 'before-restore'] as const;
export type Reason = (typeof REASONS)[number];

export const headerSchema = z.object({
  createdAt: z.iso.datetime(),
  reason: z.string(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
  sequences: z.array(z.object({ name: z.string(), value: z.string(), called: z.boolean() })),
});
export type Header = z.infer<typeof headerSchema>;

export const sectionSchema = z.object({ table: z.string(), columns: z.array(z.string()) });
type Section = z.infer<typeof sectionSchema>;

/** Some of a table's rows, each a line of the file. */
export interface Batch extends Section {
  rows: string[];
}

/** About how much is held in memory, and sent to the database, at a time. */
export const BATCH_BYTES = 1024 * 1024;

/** The file named cannot serve, and nothing was changed. */
export class BadFileError extends Error {}

export const reasonOf = (error: unknown) =>
  (error instanceof Error && error.message) || 'no reason was given';
