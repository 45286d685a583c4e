import { runFrom } from '../../db/runs/run-rows.ts';
import { builder } from '../builder.ts';
import { RunType } from '../runs/run.ts';
import { ScanType } from '../scans/scan.ts';

builder.prismaObjectField(ScanType, 'runs', (t) =>
  t.field({
    type: [RunType],
    description: "The newsroom's runs that it started, oldest first. Coaching is not among them.",
    async resolve({ id }, _args, { desk }) {
      const rows = await desk.prisma.scan
        .findUnique({ where: { id } })
        .runs({ where: { purpose: 'NEWSROOM' }, orderBy: { id: 'asc' } });
      return rows?.map(runFrom) ?? [];
    },
  }),
);
