import { DateTime } from 'luxon';
import { readCallsByUser } from '../../db/cost/call-rows.ts';
import type { User } from '../../db/generated/prisma/client.ts';
import type { CountedCall } from '../../domain/cost/usage.ts';
import { InvalidInputError } from '../../domain/failures/refusals.ts';
import { builder } from '../builder.ts';
import { UserType } from '../users/user.ts';
import { UsageType, withCalls } from './usage.ts';

const UserUsageType = builder
  .objectRef<{ user: User; calls: CountedCall[] }>('UserUsage')
  .implement({
    description: "One user's totals. They name no symbol and hold no prompt.",
    fields: (t) => ({
      user: t.expose('user', { type: UserType, description: 'The newsroom is one too.' }),
      usage: t.field({
        type: UsageType,
        description: 'As in their own `monthlyUsage`.',
        resolve: ({ calls }) => withCalls(calls),
      }),
    }),
  });

builder.queryField('usageByUser', (t) =>
  t.field({
    type: [UserUsageType],
    description: 'Each user with any usage in one UTC month, by name. For the owner only.',
    args: { month: t.arg.string({ description: 'As `YYYY-MM`. Default: this one.' }) },
    async resolve(_root, { month }, { desk: { prisma } }) {
      const start = month
        ? DateTime.fromFormat(month, 'yyyy-MM', { zone: 'utc' })
        : DateTime.utc().startOf('month');
      if (!start.isValid) throw new InvalidInputError('`month` must be written as 2026-01.');
      const calls = await readCallsByUser(
        prisma,
        start.toMillis(),
        start.plus({ months: 1 }).toMillis(),
      );
      const users = await prisma.user.findMany({
        where: { id: { in: [...new Set(calls.map(({ userId }) => userId))] } },
        orderBy: [{ name: 'asc' }, { id: 'asc' }],
      });
      return users.map((user) => ({
        user,
        calls: calls.filter(({ userId }) => userId === user.id),
      }));
    },
  }),
);
