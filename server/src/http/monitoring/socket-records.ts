import type { IncomingMessage } from 'node:http';
import { noteEnd, type Monitor } from './monitor.ts';
import { noteErrors, SOCKET_RECORDS } from './operation-record.ts';
import { openRecord, recordOf, REQUEST_ID_HEADER } from './request-record.ts';

/** Each operation on a socket counts as a request. Its id is the upgrade's, with its own number. */
export function socketRecords(monitor: Monitor) {
  const counts = new WeakMap<IncomingMessage, number>();
  return {
    announce: (headers: string[], upgrade: IncomingMessage) =>
      void headers.push(`${REQUEST_ID_HEADER}: ${recordOf(upgrade).id}`),
    open(upgrade: IncomingMessage, params: object) {
      const number = (counts.get(upgrade) ?? 0) + 1;
      counts.set(upgrade, number);
      const record = openRecord('graphql-ws', `${recordOf(upgrade).id}.${number}`);
      SOCKET_RECORDS.set(params, record);
      return record;
    },
    end(params: object, errors?: readonly Error[]): void {
      const record = SOCKET_RECORDS.get(params);
      if (!record) return; // One that fails can then complete too.
      SOCKET_RECORDS.delete(params);
      noteErrors(record, errors);
      noteEnd(monitor, record);
    },
  };
}
