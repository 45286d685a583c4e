import { execFile, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { vi } from 'vitest';
import { scratchFolder } from './test-database.ts';

const TOOLS = ['dbus-run-session', 'dbus-send', 'gnome-keyring-daemon'];

export const lacksKeyring = () =>
  process.platform !== 'linux' || TOOLS.some((tool) => spawnSync(tool, ['--version']).error);

/** It names no services, so the bus starts nothing by itself. */
const busConfig = (folder: string) => `<busconfig>
  <type>session</type>
  <listen>unix:path=${folder}/bus</listen>
  <policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>`;

/** A real Secret Service, on a bus and in a home folder of its own. */
export async function startPrivateKeyring() {
  const home = scratchFolder();
  const config = path.join(home, 'bus.conf');
  writeFileSync(config, busConfig(home));
  const own = { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home };
  const script = 'echo "$DBUS_SESSION_BUS_ADDRESS"; cat';
  const bus = spawn('dbus-run-session', [`--config-file=${config}`, '--', 'sh', '-c', script], {
    env: own,
  });
  const address = String(await once(bus.stdout, 'data')).trim();
  const env = { ...own, DBUS_SESSION_BUS_ADDRESS: address };

  async function ask(method: string, ...args: string[]): Promise<string> {
    const target = ['--dest=org.freedesktop.secrets', '/org/freedesktop/secrets'];
    const call = [
      '--session',
      '--print-reply',
      ...target,
      `org.freedesktop.Secret.Service.${method}`,
    ];
    return (await promisify(execFile)('dbus-send', [...call, ...args], { env })).stdout;
  }

  const isUp = () =>
    ask('ReadAlias', 'string:default').then(
      (reply) => reply.includes('collection/login'),
      () => false,
    );

  let daemon: ChildProcess | undefined;
  async function stopDaemon(): Promise<void> {
    if (daemon?.kill('SIGKILL')) await once(daemon, 'exit');
  }
  async function unlock(): Promise<void> {
    await stopDaemon();
    const args = ['--foreground', '--unlock', '--components=secrets'];
    daemon = spawn('gnome-keyring-daemon', args, { env, stdio: ['pipe', 'ignore', 'ignore'] });
    daemon.stdin?.end('password of the test');
    await vi.waitUntil(isUp, { timeout: 30_000 });
  }
  await unlock();

  return {
    address,
    unlock,
    lock: () => ask('Lock', 'array:objpath:/org/freedesktop/secrets/collection/login'),
    /** As while a prompt waits for a person. */
    stall: () => daemon?.kill('SIGSTOP'),
    resume: () => daemon?.kill('SIGCONT'),
    async countEntries() {
      const found = await ask('SearchItems', 'dict:string:string:service,Candor');
      return found.split('object path').length - 1;
    },
    async close() {
      await stopDaemon();
      bus.stdin.end();
      await once(bus, 'exit');
    },
  };
}
