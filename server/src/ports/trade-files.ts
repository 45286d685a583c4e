import type { FileReading, ReadingChoices } from '../domain/imports/reading.ts';

/** Reads in slices, so that the server keeps answering. A file that cannot be read throws `InvalidInputError`. */
export type ReadTradeFile = (
  file: { name: string; bytes: Uint8Array },
  choices: ReadingChoices,
  limits: {
    /** For times that state none, where neither the choices nor the broker's format give one. */
    viewerTimeZone: string;
    /** Beyond it, `RefusedError` comes before the rows are read. */
    maxRows: number;
    onProgress?: (fraction: number) => void;
  },
) => Promise<FileReading>;
