// `candor mcp` lasts as long as its client, so it only borrows the embedded database. It leaves a
// file, named by its process id, and gives the database back when another process writes in that.
import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { dataDirOf } from '../../settings/data-dir.ts';
import type { Settings } from '../../settings/settings.ts';

export interface Loan {
  isRecalled(): Promise<boolean>;
  end(): Promise<void>;
}

const folderOf = (settings: Settings) => path.join(dataDirOf(settings), 'borrowers');

/** A data folder that cannot be written holds no database either, so failures are let pass. */
export async function announceLoan(settings: Settings): Promise<Loan> {
  const file = path.join(folderOf(settings), String(process.pid));
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 })
    .then(() => writeFile(file, ''))
    .catch(() => {});
  return {
    isRecalled: async () => ((await stat(file).catch(() => null))?.size ?? 0) > 0,
    end: () => rm(file, { force: true }).catch(() => {}),
  };
}

async function recall(folder: string, pid: number): Promise<boolean> {
  const file = path.join(folder, String(pid));
  try {
    process.kill(pid, 0); // Signal 0 only asks whether the process exists.
    await writeFile(file, 'recalled', { flag: 'r+' });
    return true;
  } catch {
    await rm(file, { force: true });
    return false;
  }
}

/** True when a borrower was asked, so that waiting is worth while. */
export async function recallLoans(settings: Settings): Promise<boolean> {
  const folder = folderOf(settings);
  const names = await readdir(folder).catch(() => []);
  const others = names.map(Number).filter((pid) => pid > 0 && pid !== process.pid);
  return (await Promise.all(others.map((pid) => recall(folder, pid)))).includes(true);
}
