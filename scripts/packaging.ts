// What the package check and the operator's walk share: packing and installing as a user would.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { ROOT } from './run-tool.ts';

export const STEP_TIMEOUT_MS = 20 * 60_000;

/** Without what `pnpm run` adds, which would lend npm this checkout's tools and configuration. */
export const plainEnvironment = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|NODE_PATH$)/.test(name)),
  ),
  PATH: (process.env.PATH ?? '')
    .split(path.delimiter)
    .filter((folder) => !folder.startsWith(ROOT))
    .join(path.delimiter),
};

export const run = (command: string, args: string[], cwd: string, env: NodeJS.ProcessEnv) =>
  execFileSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: 'pipe',
    timeout: STEP_TIMEOUT_MS,
  });

/** It builds this checkout first, if that is out of date. */
export function packTarball(folder: string): string {
  const tarball = path.join(folder, 'candor.tgz');
  // Under `npx pnpm`, that command is on the PATH too.
  run('pnpm', ['pack', '--out', tarball], ROOT, process.env);
  return tarball;
}

export function npmInstall(folder: string, ...args: string[]): void {
  const install = ['install', '--no-audit', '--no-fund', '--loglevel=error', ...args];
  run('npm', install, folder, plainEnvironment);
}
