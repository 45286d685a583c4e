import { usageOf } from '../../domain/cost/usage.ts';
import { decisionMarkdown } from '../../domain/exports/decision-markdown.ts';
import { decisionRecord, type DecisionRecord } from '../../domain/exports/decision-record.ts';
import { builder } from '../builder.ts';
import { loadReports } from '../decisions/agent-report.ts';
import { DecisionType } from '../decisions/decision.ts';
import { describedEnum } from '../enums.ts';
import { loadFacts, loadParts } from '../runs/load-runs.ts';
import { requireRun } from '../runs/run.ts';

const WRITERS = {
  MARKDOWN: decisionMarkdown,
  JSON: (record: DecisionRecord) => `${JSON.stringify(record, null, 2)}\n`,
};

const FormatEnum = describedEnum<keyof typeof WRITERS>('ExportFormat', 'The form of a file.', {
  MARKDOWN: 'For people. It holds no link, image or HTML.',
  JSON: 'For programs. Within one `formatVersion`, fields are only ever added.',
});

builder.objectField(DecisionType, 'export', (t) =>
  t.string({
    description:
      'The text of a file: the verdict, plan, reports, facts and sources, with unsupported figures marked.',
    args: { format: t.arg({ type: FormatEnum, required: true, description: 'Which form.' }) },
    async resolve(decision, { format }, context) {
      const { runId, instrument } = decision;
      const [run, reports, facts, calls] = await Promise.all([
        requireRun(context, runId),
        loadReports(context, runId, instrument.symbol),
        loadFacts(context, runId, instrument.symbol),
        loadParts(context, 'calls', runId),
      ]);
      return WRITERS[format](
        decisionRecord({ run, decision, reports, facts, usage: usageOf(calls) }),
      );
    },
  }),
);
