export const MAX_FILE_ROWS = 250_000;
export const MAX_FILE_MEGABYTES = 50;
export const MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024;
/** A report lists this many, and counts the rest. */
export const MAX_LISTED_SKIPS = 10_000;

export const FILE_TOO_LARGE = `A file can have at most ${MAX_FILE_MEGABYTES} MB. Export a shorter period, and import the parts one by one.`;
