// A program of its own, which takes a copy's folder and a file. A second PGlite inside the server
// would block its requests, and leave it holding hundreds of megabytes.
import { rm } from 'node:fs/promises';
import { constants, setPriority } from 'node:os';
import { reasonOf } from './backup-file.ts';
import { dumpFolder } from './dump-folder.ts';

const [copy, file] = process.argv.slice(2);
if (!copy || !file) throw new Error("It takes a copy's folder and a file");
try {
  setPriority(constants.priority.PRIORITY_LOW);
} catch {
  // A sandbox may forbid it, and the backup matters more.
}
try {
  await dumpFolder(copy, { file, reason: 'scheduled' }, console);
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
} finally {
  await rm(copy, { recursive: true, force: true });
}
