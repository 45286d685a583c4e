import { benchmarkOf } from '../../domain/market/benchmarks.ts';
import {
  isSimulated,
  isTradable,
  type Instrument,
  type InstrumentMatch,
  type InstrumentType,
} from '../../domain/market/instrument.ts';
import { symbolIn } from '../../domain/market/symbols.ts';
import { findAnomalies } from '../../services/moves/find-anomalies.ts';
import { findInstrument } from '../../services/market/find-instrument.ts';
import { builder } from '../builder.ts';
import { marketFor } from './market-for.ts';
import { describedEnum } from '../enums.ts';
import { MoveStatisticsType } from '../moves/move-statistics.ts';

const TypeEnum = describedEnum<InstrumentType>(
  'InstrumentType',
  'What kind of thing a symbol names.',
  {
    EQUITY: "A company's shares.",
    FUND: 'An exchange-traded or mutual fund.',
    INDEX: 'An index or a yield, which cannot itself be bought.',
    CRYPTO: 'A coin, traded every day.',
    CURRENCY: 'An exchange rate.',
    FUTURE: 'A futures contract.',
  },
);

const SIMULATED = 'True for the demo market, whose companies and prices are fictional.';
const TRADABLE =
  'Whether it is of a kind that a paper account can hold. An order may still be refused.';

export const rangeArgs = builder.args((t) => ({
  from: t.field({ type: 'Date', required: true, description: 'The first day.' }),
  to: t.field({ type: 'Date', required: true, description: 'The last day.' }),
}));

export const InstrumentObject = builder.objectRef<Instrument>('Instrument').implement({
  description: 'A stock, fund, index or coin.',
  fields: (t) => ({
    symbol: t.exposeString('symbol', {
      description: 'In upper case, as in `BRK-B`, `OCDO.L` or `^VIX`.',
    }),
    name: t.exposeString('name', { description: 'Its symbol, where the source has no name.' }),
    type: t.expose('type', { type: TypeEnum, description: 'What kind of thing it is.' }),
    currency: t.exposeString('currency', {
      nullable: true,
      description: 'The ISO 4217 code of its prices; null if unknown.',
    }),
    timeZone: t.exposeString('timeZone', { description: 'The IANA zone of its trading days.' }),
    sector: t.exposeString('sector', {
      nullable: true,
      description: 'Null where the source names none.',
    }),
    tradable: t.boolean({ description: TRADABLE, resolve: isTradable }),
    simulated: t.boolean({ description: SIMULATED, resolve: ({ symbol }) => isSimulated(symbol) }),
    benchmarkSymbol: t.string({
      nullable: true,
      description: 'What it is measured against; null for a benchmark itself, or when none fits.',
      resolve: benchmarkOf,
    }),
    anomalies: t.field({
      type: [MoveStatisticsType],
      description:
        'The trading days in the range, ends included, that the detector flags. Oldest first.',
      args: rangeArgs,
      resolve: (instrument, range, { desk }) =>
        findAnomalies({ ...desk, market: marketFor(desk, instrument) }, instrument, range),
    }),
  }),
});

const MatchType = builder.objectRef<InstrumentMatch>('InstrumentMatch').implement({
  description: 'One answer to a search.',
  fields: (t) => ({
    symbol: t.exposeString('symbol', { description: 'What `instrument` and the mutations take.' }),
    name: t.exposeString('name', { description: 'Its symbol, where the source has no name.' }),
    type: t.expose('type', { type: TypeEnum, description: 'What kind of thing it is.' }),
    exchange: t.exposeString('exchange', {
      nullable: true,
      description: 'Null where the source names none.',
    }),
    tradable: t.boolean({ description: TRADABLE, resolve: isTradable }),
    simulated: t.boolean({ description: SIMULATED, resolve: ({ symbol }) => isSimulated(symbol) }),
  }),
});

const privacyArgs = builder.args((t) => ({
  incognito: t.boolean({
    required: true,
    defaultValue: false,
    description: 'Keep this request, and the fields below it, out of the shared cache.',
  }),
}));

builder.queryFields((t) => ({
  instrument: t.field({
    type: InstrumentObject,
    nullable: true,
    description:
      'Null when no source knows the symbol; an outage is an error with code UNAVAILABLE.',
    args: {
      ...privacyArgs,
      symbol: t.arg.string({
        required: true,
        description: 'In any letter case; `$NVDA` and `BRK.B` work too.',
      }),
    },
    async resolve(_root, { symbol, incognito }, { desk }) {
      if (symbolIn(symbol) === null) return null;
      const found = await findInstrument(marketFor(desk, { incognito }), symbol, { quoted: true });
      return found && { ...found, incognito };
    },
  }),
  instrumentSearch: t.field({
    type: [MatchType],
    description: 'The best few matches, best first, from the demo market and the real source.',
    args: {
      ...privacyArgs,
      query: t.arg.string({
        required: true,
        description: 'Part of a symbol or a name; at most 100 characters.',
      }),
    },
    resolve: (_root, args, { desk }) => marketFor(desk, args).search(args.query),
  }),
}));
