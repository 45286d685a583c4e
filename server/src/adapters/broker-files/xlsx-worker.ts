import { once } from 'node:events';
import { createRequire } from 'node:module';
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';

export interface RowBatch {
  sheet: string;
  /** The place of its first row in the sheet, from 0. */
  start: number;
  rows: unknown[][];
}

/** Plain text, so that the same thread runs from the sources and from the build. */
const THREAD = `
  const { library, bytes, port } = require('node:worker_threads').workerData;
  const BATCH_ROWS = 500;
  require(library)(Buffer.from(bytes)).then((sheets) => {
    for (const { sheet, data } of sheets)
      for (let start = 0; start === 0 || start < data.length; start += BATCH_ROWS)
        port.postMessage({ sheet, start, rows: data.slice(start, start + BATCH_ROWS) });
  });
`;

function* batchesOn(port: MessagePort): Generator<RowBatch> {
  try {
    for (;;) {
      const received: { message: RowBatch } | undefined = receiveMessageOnPort(port);
      if (!received) return;
      yield received.message;
    }
  } finally {
    port.close();
  }
}

/** The library parses a sheet in one go, which takes seconds, so it has a thread of its own. */
export async function workbookRows(bytes: Uint8Array): Promise<Iterable<RowBatch>> {
  const { port1: inbox, port2: port } = new MessageChannel();
  const library = createRequire(import.meta.url).resolve('read-excel-file/node');
  const workerData = { library, bytes, port };
  await once(
    new Worker(THREAD, { eval: true, execArgv: [], workerData, transferList: [port] }),
    'exit',
  );
  return batchesOn(inbox);
}
