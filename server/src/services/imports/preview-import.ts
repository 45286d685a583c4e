import type { FileReading } from '../../domain/imports/reading.ts';
import type { Desk } from '../desk.ts';
import { planImport, readUpload, type ImportRequest } from './plan-import.ts';

export interface ImportPreview extends FileReading {
  added: number;
}

export function previewImport(
  desk: Pick<Desk, 'prisma' | 'readTradeFile' | 'runningImports'>,
  ownerId: string,
  request: ImportRequest,
): Promise<ImportPreview> {
  return desk.runningImports.run(ownerId, request.progressKey, async (report) => {
    const reading = await readUpload(desk, ownerId, request, report);
    const { fresh } = await planImport(desk, ownerId, reading, report);
    return { ...reading, added: fresh.length };
  });
}
