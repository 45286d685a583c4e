import { cancelScan } from '../../services/scans/cancel-scan.ts';
import { builder } from '../builder.ts';
import { orRefusal } from '../errors.ts';
import { keyOf } from '../global-id.ts';
import { ScanResult } from './scan.ts';

const Input = builder.inputType('ScanCancelInput', {
  description: 'Which scan to cancel.',
  fields: (t) => ({ id: t.id({ required: true, description: 'A scan that is under way.' }) }),
});

builder.mutationField('scanCancel', (t) =>
  t.field({
    type: ScanResult,
    description:
      'Stops a scan and its runs; the moves that it has found stay. Refused once it has completed or failed.',
    args: { input: t.arg({ type: Input, required: true, description: 'Which scan.' }) },
    resolve: (_root, { input }, { desk }) =>
      orRefusal(async () => {
        const id = keyOf('Scan', input.id);
        await cancelScan(desk, id);
        return desk.prisma.scan.findUniqueOrThrow({ where: { id } });
      }),
  }),
);
