import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import {
  BadFileError,
  BATCH_BYTES,
  FORMAT,
  headerSchema,
  MAGIC,
  reasonOf,
  sectionSchema,
  type Batch,
  type Header,
} from './backup-file.ts';

const NEWLINE = 0x0a;
const ROW_START = 0x5b;
const markSchema = z.union([sectionSchema, z.object({ sha256: z.string() })]);

const foreign = (file: string) => new BadFileError(`${file} is not a Candor backup.`);
const damaged = (file: string) => new BadFileError(`${file} is damaged. Use another backup.`);
const cutShort = (file: string) =>
  new BadFileError(`${file} is cut short. Copy it again, or use another backup.`);

function explain(file: string, error: unknown): BadFileError {
  if (error instanceof BadFileError) return error;
  const code = error instanceof Error && 'code' in error ? error.code : null;
  if (code === 'Z_BUF_ERROR') return cutShort(file);
  if (reasonOf(error) === 'incorrect header check') return foreign(file);
  if (code === 'Z_DATA_ERROR') return damaged(file);
  if (code === 'ENOENT') return new BadFileError(`There is no file ${file}.`);
  if (code === 'EISDIR') return new BadFileError(`${file} is a folder. Name a backup's file.`);
  return new BadFileError(`Cannot read ${file} (${reasonOf(error)}).`);
}

/** Each with its newline. Another program's file is refused at its first bytes, however large. */
async function* linesOf(file: string): AsyncGenerator<Buffer, void> {
  const chunks: AsyncIterable<Buffer> = pipeline(createReadStream(file), createGunzip(), () => {});
  let start = '';
  let unfinished: Buffer[] = [];
  try {
    for await (let chunk of chunks) {
      start += chunk.toString('latin1', 0, MAGIC.length - start.length);
      if (!MAGIC.startsWith(start)) throw foreign(file);
      for (let end; (end = chunk.indexOf(NEWLINE) + 1) > 0; chunk = chunk.subarray(end)) {
        yield Buffer.concat([...unfinished, chunk.subarray(0, end)]);
        unfinished = [];
      }
      unfinished.push(chunk);
    }
  } catch (error) {
    throw explain(file, error);
  }
}

function parse<Value>(file: string, line: Buffer | void, schema: z.ZodType<Value>): Value {
  if (!line) throw cutShort(file);
  try {
    return schema.parse(JSON.parse(line.toString()));
  } catch {
    throw damaged(file);
  }
}

async function begin(file: string) {
  const lines = linesOf(file);
  try {
    const { value: first } = await lines.next();
    if (!first) throw cutShort(file);
    const format = Number(first.toString().slice(MAGIC.length));
    if (format > FORMAT)
      throw new BadFileError(`A newer Candor wrote ${file} (format ${format}). Upgrade Candor.`);
    const { value: second } = await lines.next();
    const header = parse(file, second, headerSchema);
    return {
      header,
      lines,
      hash: createHash('sha256')
        .update(first)
        .update(second ?? ''),
    };
  } catch (error) {
    await lines.return();
    throw error;
  }
}

/** Reads no further, so it does not show that the file is whole. */
export async function readHeader(file: string): Promise<Header> {
  const { header, lines } = await begin(file);
  await lines.return();
  return header;
}

/** Only its end, without a `BadFileError`, shows that what it gave was right. */
export async function* readBatches(file: string): AsyncGenerator<Batch> {
  const { lines, hash } = await begin(file);
  let batch: Batch | undefined;
  let bytes = 0;
  let sealed = false;
  for await (const line of lines) {
    if (sealed) throw damaged(file);
    if (batch && line[0] === ROW_START) {
      batch.rows.push(line.toString());
      bytes += line.length;
      if (bytes >= BATCH_BYTES) {
        yield batch;
        [batch, bytes] = [{ ...batch, rows: [] }, 0];
      }
    } else {
      const mark = parse(file, line, markSchema);
      if (batch) yield batch;
      if ('table' in mark) [batch, bytes] = [{ ...mark, rows: [] }, 0];
      else if (mark.sha256 === hash.copy().digest('hex')) sealed = true;
      else throw damaged(file);
    }
    hash.update(line);
  }
  if (!sealed) throw cutShort(file);
}

/** Reads it to the end. */
export async function verifyBackup(file: string): Promise<Header & { rowCount: number }> {
  let rowCount = 0;
  for await (const { rows } of readBatches(file)) rowCount += rows.length;
  return { ...(await readHeader(file)), rowCount };
}
