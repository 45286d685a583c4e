import type { Instrument } from '../../domain/market/instrument.ts';
import {
  addToCoverage,
  MAX_COVERED,
  readCoverage,
  removeFromCoverage,
  type CoverageAddition,
} from '../../services/newsroom/coverage.ts';
import type { RefusedSymbol } from '../../services/newsroom/look-up-symbols.ts';
import { builder } from '../builder.ts';
import type { Context } from '../context.ts';
import { orRefusal, resultUnion } from '../errors.ts';
import { InstrumentObject } from '../market/instrument.ts';

const CoverageType = builder.objectRef<{ instruments: Instrument[] }>('Coverage').implement({
  description: 'The symbols that scans cover, whether or not a trader follows them. Shared.',
  fields: (t) => ({
    instruments: t.expose('instruments', { type: [InstrumentObject], description: 'By symbol.' }),
    limit: t.int({ description: 'The most that it holds.', resolve: () => MAX_COVERED }),
  }),
});

async function coverageOf({ desk }: Context) {
  return { instruments: await readCoverage(desk.prisma) };
}

const RefusedSymbolType = builder.objectRef<RefusedSymbol>('RefusedSymbol').implement({
  description: 'A symbol that was not added.',
  fields: (t) => ({
    symbol: t.exposeString('symbol', { description: 'Or the start of a text that is none.' }),
    message: t.exposeString('message', { description: 'The cause, in words for a user.' }),
  }),
});

const AdditionType = builder.objectRef<CoverageAddition>('CoverageAddition').implement({
  description: 'What became of each symbol. One that was covered already is in neither list.',
  fields: (t) => ({
    added: t.exposeStringList('added', { description: 'As their source spells them.' }),
    refused: t.expose('refused', {
      type: [RefusedSymbolType],
      description: 'Malformed, unknown, out of reach for now, or past the limit.',
    }),
    coverage: t.field({
      type: CoverageType,
      description: 'The list as it is now.',
      resolve: (_addition, _args, context) => coverageOf(context),
    }),
  }),
});

const AdditionResult = resultUnion(
  'CoverageAdditionResult',
  AdditionType,
  'What was added, or why nothing changed.',
);

const CoverageResult = resultUnion(
  'CoverageResult',
  CoverageType,
  'The coverage list, or why nothing changed.',
);

const symbolsInput = (name: string) =>
  builder.inputType(name, {
    description: 'Which symbols.',
    fields: (t) => ({
      symbols: t.stringList({
        required: true,
        description: `From 1 to ${MAX_COVERED}, in any letter case.`,
      }),
    }),
  });
const AddInput = symbolsInput('CoverageAddInput');
const RemoveInput = symbolsInput('CoverageRemoveInput');

builder.queryField('coverage', (t) =>
  t.field({
    type: CoverageType,
    description: "The manager's coverage list.",
    resolve: (_root, _args, context) => coverageOf(context),
  }),
);

builder.mutationFields((t) => ({
  coverageAdd: t.field({
    type: AdditionResult,
    description: 'Adds the symbols that a source knows to the coverage list, and names the rest.',
    args: { input: t.arg({ type: AddInput, required: true, description: 'Which symbols.' }) },
    resolve: (_root, { input }, { desk }) => orRefusal(() => addToCoverage(desk, input.symbols)),
  }),
  coverageRemove: t.field({
    type: CoverageResult,
    description: 'Takes symbols off the coverage list, if they are there. Their moves stay.',
    args: { input: t.arg({ type: RemoveInput, required: true, description: 'Which symbols.' }) },
    resolve: (_root, { input }, context) =>
      orRefusal(async () => {
        await removeFromCoverage(context.desk, input.symbols);
        return coverageOf(context);
      }),
  }),
}));
