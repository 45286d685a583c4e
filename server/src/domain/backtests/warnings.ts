import { isSimulated } from '../market/instrument.ts';
import type { BacktestRequest } from './terms.ts';

export type WarningKind =
  'SURVIVORSHIP' | 'MODEL_MEMORY' | 'SIMULATED' | 'NEWS_ARCHIVE' | 'PRICES' | 'FAILURES';

export interface Warning {
  kind: WarningKind;
  message: string;
}

interface Subject extends Pick<BacktestRequest, 'symbols' | 'engine' | 'news'> {
  notices: readonly string[];
  failedCount: number;
  partialCount: number;
}

/** Why the result may flatter, or say less than it seems to. */
export function warningsOf(subject: Subject): Warning[] {
  const { symbols, engine, news, notices, failedCount, partialCount } = subject;
  const simulated = symbols.some(isSimulated);
  const candidates: [WarningKind, string | false][] = [
    [
      'SIMULATED',
      simulated && 'These are simulated companies. The result says nothing about any real market.',
    ],
    [
      'SURVIVORSHIP',
      'The symbols were chosen with hindsight, from those that survived. That flatters every line but the benchmark, so judge the desk against equal-weight holding.',
    ],
    [
      'MODEL_MEMORY',
      engine === 'MODEL' &&
        'A model may remember this period from its training, and so know what came next. Only calls made before their outcome can show skill.',
    ],
    [
      'NEWS_ARCHIVE',
      news &&
        !simulated &&
        'Headlines come from an archive, which may be patchy, or denser around the days that turned out to matter.',
    ],
    ...notices.map((notice): [WarningKind, string] => ['PRICES', notice]),
    [
      'FAILURES',
      failedCount > 0 &&
        `${failedCount} of the decisions failed. A failure trades nothing, and is not counted as a HOLD.`,
    ],
    [
      'FAILURES',
      partialCount > 0 && `${partialCount} of the decisions lacked an agent that had failed.`,
    ],
  ];
  return candidates.flatMap(([kind, message]) => (message ? [{ kind, message }] : []));
}
