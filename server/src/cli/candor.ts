#!/usr/bin/env node
import { CommanderError } from 'commander';
import { SetupError } from '../domain/failures/setup-error.ts';
import { CommandError, EXIT } from './exit-codes.ts';
import { program } from './program.ts';
import { note } from './terminal.ts';

function fail(message: string, exitCode: number): void {
  if (process.argv.includes('--json'))
    console.log(JSON.stringify({ error: { exitCode, message } }));
  process.exitCode = exitCode;
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has printed its message, the help or the version already.
    if (error.exitCode !== 0) fail(error.message, EXIT.badInput);
  } else if (error instanceof CommandError || error instanceof SetupError) {
    note(error.message);
    fail(error.message, error instanceof CommandError ? error.exitCode : EXIT.setup);
  } else {
    throw error;
  }
}
