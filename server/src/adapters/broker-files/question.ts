import type { Question } from '../../domain/imports/reading.ts';

/** Ends the reading of a file. An `InvalidInputError` ends only that of a row. */
export class OpenQuestion extends Error {
  readonly about: Question['about'];

  constructor(about: Question['about'], message: string) {
    super(message);
    this.about = about;
  }
}
