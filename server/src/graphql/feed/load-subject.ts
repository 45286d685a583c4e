import type { StoredEvent } from '../../db/events/read-events.ts';
import type { Context } from '../context.ts';
import { loadNode } from '../node.ts';
import { SUBJECT_TYPES } from './feed-topic.ts';

/** Every user reads the same row for these. Its fields are still resolved for each. */
const SAME_FOR_ALL = new Set(['Move', 'Draft', 'Scan']);

/** Subscribers who keep up hold the same event, which was read after each of them joined. */
const loads = new WeakMap<StoredEvent, Promise<object | null>>();

export function loadSubject(event: StoredEvent, context: Context): Promise<object | null> | null {
  const typename = SUBJECT_TYPES[event.topic];
  if (typename === null) return null;
  const load = loads.get(event) ?? loadNode(context, typename, event.subjectId);
  if (SAME_FOR_ALL.has(typename)) loads.set(event, load);
  return load;
}
