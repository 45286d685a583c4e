import type { CallRecord, ReplySource } from '../../domain/cost/call-record.ts';
import { dollars } from '../../domain/cost/usage.ts';
import { builder } from '../builder.ts';
import { AgentReportType } from '../decisions/agent-report.ts';
import { describedEnum } from '../enums.ts';
import { MoneyType } from '../money.ts';
import { loadParts } from '../runs/load-runs.ts';
import { RunType } from '../runs/run.ts';

const SourceEnum = describedEnum<ReplySource>('ReplySource', 'Where an answer came from.', {
  MODEL: 'A call that was made for it.',
  CACHE: 'The same model had answered the same prompt before.',
  EARLIER_RUN: 'The run that this one retries had the answer.',
});

export const ModelCallType = builder.objectRef<CallRecord>('ModelCall').implement({
  description: 'One exchange with a model, word for word. Private to the run.',
  fields: (t) => ({
    node: t.exposeString('node', {
      description: 'The graph node, or work outside a run, such as `chat`.',
    }),
    symbol: t.exposeString('symbol', {
      nullable: true,
      description: 'Null for the market analyst.',
    }),
    agent: t.exposeString('agent', { description: 'Who asked.' }),
    role: t.exposeString('role', { description: 'The role whose model answered.' }),
    model: t.exposeString('model', { description: 'Its name at the endpoint.' }),
    source: t.expose('source', { type: SourceEnum, description: 'Whether it was paid for here.' }),
    systemPrompt: t.exposeString('systemPrompt', { description: 'The instructions.' }),
    userPrompt: t.exposeString('userPrompt', { description: 'The facts and reports.' }),
    reply: t.exposeString('reply', {
      description: 'As it came; for a reused answer, the validated JSON.',
    }),
    usable: t.boolean({
      description: 'False for a reply that was malformed or cut short.',
      resolve: ({ output }) => output !== null,
    }),
    inputTokens: t.exposeInt('inputTokens', {
      nullable: true,
      description: 'Null when none were reported, or it was reused.',
    }),
    outputTokens: t.exposeInt('outputTokens', {
      nullable: true,
      description: 'Null when none were reported, or it was reused.',
    }),
    cost: t.field({
      type: MoneyType,
      nullable: true,
      description: 'Null when unknown.',
      resolve: ({ cost }) => (cost === null ? null : dollars([cost])),
    }),
    at: t.expose('createdAt', { type: 'DateTime', description: 'When it ended.' }),
  }),
});

builder.objectField(RunType, 'transcript', (t) =>
  t.field({
    type: [ModelCallType],
    description: 'Its exact prompts and replies, oldest first. Empty under RULES.',
    resolve: ({ id }, _args, context) => loadParts(context, 'transcripts', id),
  }),
);

builder.objectField(AgentReportType, 'replySource', (t) =>
  t.field({
    type: SourceEnum,
    nullable: true,
    description: 'Whether its answer was reused. Null when no model answered.',
    resolve: async ({ runId, agent, symbol }, _args, context) =>
      (await loadParts(context, 'calls', runId)).find(
        (call) => call.node === agent && call.symbol === symbol,
      )?.source,
  }),
);
