import { listCalls } from '../../services/track-record/read-record.ts';
import { builder } from '../builder.ts';
import { connectionOf, pageArgs, pageOf } from '../connections.ts';
import { ActionEnum } from '../decisions/decision.ts';
import { CallType, RecordKindEnum } from '../grading/call.ts';
import { symbolFilter } from '../market/symbol-filter.ts';

const CallConnection = connectionOf(CallType);

builder.queryField('calls', (t) =>
  t.field({
    type: CallConnection,
    description: "The viewer's calls that match every filter given, the latest `asOf` first.",
    args: {
      ...pageArgs,
      record: t.arg({ type: RecordKindEnum, description: 'Default: every record.' }),
      symbol: t.arg.string({ description: 'A whole symbol, in any letter case. Default: any.' }),
      managerAction: t.arg({ type: ActionEnum, description: 'Default: any action.' }),
      graded: t.arg.boolean({
        description: 'Whether it has a `grade` or a `cutShortGrade`. Default: either way.',
      }),
    },
    resolve(_root, args, { desk, viewer }) {
      const { record, graded, managerAction: action } = args;
      const symbol = symbolFilter(args.symbol);
      return pageOf(listCalls(desk, { ownerId: viewer.id, record, symbol, action, graded }), args);
    },
  }),
);
