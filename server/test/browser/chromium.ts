import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';

const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-gpu',
  '--disable-sync',
  '--no-pings',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** The headless shell is the same engine without the browser around it, at half the work. */
const COMMANDS = ['chromium-headless-shell', 'chromium'];

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = COMMANDS.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM_PATH || onPath.find((file) => existsSync(file));
  if (!found) throw new Error('Install Chromium, or set CHROMIUM_PATH to a Chrome or Chromium.');
  return found;
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
