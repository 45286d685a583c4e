import { newestFirst } from '../../db/paging.ts';
import { biggestFirst } from '../../domain/moves/story.ts';
import { ACTIVE_STATUSES } from '../../domain/runs/run.ts';
import { knownScans } from '../../services/scans/scan-status.ts';
import { nextScanAt } from '../../services/scans/schedule.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { resultUnion } from '../errors.ts';
import { RunStatusEnum } from '../runs/run-enums.ts';
import { failuresOf, FailureType } from './scan-failure.ts';

export const ScanType = builder.prismaNode('Scan', {
  description:
    'One pass over many symbols: it measures each, then explains the unusual ones. Shared by all users.',
  id: { field: 'id' },
  nullable: true,
  fields: (t) => ({
    status: t.expose('status', {
      type: RunStatusEnum,
      description: 'It ends when its runs have. FAILED means that no symbol could be measured.',
    }),
    scheduled: t.boolean({
      description: 'The schedule started it.',
      resolve: ({ slot }) => slot !== null,
    }),
    startedBy: t.relation('startedBy', {
      nullable: true,
      description: 'Null for a scheduled one.',
    }),
    date: t.expose('date', {
      type: 'Date',
      nullable: true,
      description: "The day that was asked for; null for each symbol's latest.",
    }),
    asOf: t.expose('asOf', { type: 'DateTime', description: 'When it began, in market time.' }),
    createdAt: t.expose('createdAt', { type: 'DateTime', description: 'The same, in real time.' }),
    finishedAt: t.expose('finishedAt', {
      type: 'DateTime',
      nullable: true,
      description: 'In real time; null until it ends.',
    }),
    symbolCount: t.int({
      description: 'How many symbols it covers, not counting their benchmarks.',
      resolve: ({ symbols }) => symbols.length,
    }),
    scannedCount: t.exposeInt('scanned', {
      description: 'How many of them it has been through. After the last, it explains its moves.',
    }),
    pendingRunCount: t.relationCount('runs', {
      description: 'How many of the runs that it has started so far have yet to end.',
      where: { status: { in: [...ACTIVE_STATUSES] } },
    }),
    moves: t.prismaField({
      type: ['Move'],
      description:
        "The unusual days that it met, new or known, largest change first. Those in the market's story are among them.",
      async resolve(query, { id }, _args, { desk }) {
        const move = { include: { ...query.include, instrument: true } } as const;
        const found = await desk.prisma.scan
          .findUnique({ where: { id } })
          .findings({ include: { move } });
        return biggestFirst(found?.map((finding) => finding.move) ?? [], (one) => one);
      },
    }),
    failures: t.field({
      type: [FailureType],
      description: 'By symbol. None of them ends the scan.',
      resolve: (scan, _args, context) => failuresOf(scan, context),
    }),
  }),
});

export const ScanResult = resultUnion('ScanResult', ScanType, 'The scan, or why nothing changed.');

const ScanConnection = connectionOf(ScanType);

builder.queryFields((t) => ({
  scans: t.field({
    type: ScanConnection,
    description: 'The latest first. Only the first can be under way.',
    args: pageArgs,
    resolve(_root, args, { desk }) {
      const where = knownScans(desk);
      return pageOf(
        {
          page: (request) => desk.prisma.scan.findMany(newestFirst(where, request)),
          count: () => desk.prisma.scan.count({ where }),
        },
        args,
      );
    },
  }),
  nextScanAt: t.field({
    type: 'DateTime',
    nullable: true,
    description:
      'When the schedule next scans, in market time: now, if a turn is due. Null while it is off, or has nothing to scan.',
    resolve: (_root, _args, { desk }) => nextScanAt(desk),
  }),
}));
