import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import type { Environment } from '../../src/settings/settings.ts';

export const BUILT_COMMAND = path.resolve(import.meta.dirname, '../../dist/cli/candor.js');
/** The tests tune how V8 compiles PGlite, and their commands follow. Benchmarks tune nothing. */
const V8_FLAGS = process.execArgv.filter((flag) => flag.startsWith('--wasm-'));
/** What Node takes to run the built command. */
export const CANDOR_ARGUMENTS = [...V8_FLAGS, BUILT_COMMAND];

/** The built command, with no setting but those given. */
export function spawnCandor(
  args: string[],
  environment: Environment,
  cwd = environment.DATA_DIR,
  command = BUILT_COMMAND,
) {
  const child = spawn(process.execPath, [...V8_FLAGS, command, ...args], {
    cwd,
    env: { OFFLINE: 'true', PORT: '0', ...environment },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (output.stderr += text));
  const ended = once(child, 'close').then(() => ({ ...output, exitCode: child.exitCode }));
  return {
    child,
    output,
    ended,
    kill(signal: NodeJS.Signals) {
      child.kill(signal);
      return ended;
    },
  };
}

/** `candor serve`, or another command that says its address, once it is ready. */
export async function serveCandor(
  environment: Environment,
  args = ['serve'],
  command = BUILT_COMMAND,
) {
  const candor = spawnCandor(args, environment, environment.DATA_DIR, command);
  const url = await new Promise<string>((resolve, reject) => {
    candor.child.stdout.on('data', () => {
      const [, address] = /ready at (\S+)\n/.exec(candor.output.stdout) ?? [];
      if (address) resolve(address);
    });
    void candor.ended.then(({ stderr }) => reject(new Error(stderr)));
  });
  return { ...candor, url };
}
