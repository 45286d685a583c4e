import type { Fact, FactTopic, FactUnit } from '../../domain/facts/fact.ts';
import { isUndatedFact } from '../../domain/facts/sentiment-facts.ts';
import { builder } from '../builder.ts';
import { describedEnum } from '../enums.ts';

const TopicEnum = describedEnum<FactTopic>('FactTopic', 'What a fact is about.', {
  PRICE: 'The price and its recent returns.',
  MARKET: 'The market as a whole.',
  TECHNICAL: 'Indicators computed from the price.',
  FUNDAMENTAL: "The company's reported figures.",
  NEWS: 'Headlines.',
  SENTIMENT: 'Social posts.',
  FORECAST: 'The forecast and its noise band.',
  ACCOUNT: 'The account that the risk gate sizes against.',
  MOVE: "An explained day's own figures.",
  TRADER: "The trader's own record.",
  LESSON: 'An earlier graded call, which only the manager sees, as weak evidence.',
  PROPOSAL:
    "No fact about the world, but an agent's own size, level or confidence. Only a `Figure` has one.",
});

const UnitEnum = describedEnum<FactUnit>('FactUnit', "How to read a fact's value.", {
  MONEY: 'An amount in `currency`.',
  CHANGE: 'A signed move, as a fraction.',
  FRACTION: 'A level such as a margin or a yield, as a fraction.',
  NUMBER: 'A plain number.',
  TEXT: 'There is no value, only `text`.',
});

export type SymbolFact = Fact & { symbol: string };

export const FactType = builder.objectRef<SymbolFact>('Fact').implement({
  description: 'One thing that the agents were told, with its source and time.',
  fields: (t) => ({
    key: t.exposeString('key', {
      description: "Unique among one symbol's facts, such as `rsi14`.",
    }),
    symbol: t.exposeString('symbol', {
      description: "The symbol whose decision or move it served. Empty in the coach's chat.",
    }),
    topic: t.expose('topic', { type: TopicEnum, description: 'What it is about.' }),
    label: t.exposeString('label', { description: 'Its name, for people.' }),
    unit: t.expose('unit', { type: UnitEnum, description: 'How to read `value`.' }),
    value: t.expose('value', {
      type: 'Decimal',
      nullable: true,
      description: 'Null for TEXT, and where the figure is unknown.',
    }),
    currency: t.exposeString('currency', {
      nullable: true,
      description: 'Null unless the unit is MONEY.',
    }),
    text: t.exposeString('text', {
      nullable: true,
      description: 'The words of a TEXT fact, or why a figure is unknown; else null.',
    }),
    url: t.exposeString('url', {
      nullable: true,
      description: "A headline's or post's address; null where there is none.",
    }),
    source: t.exposeString('source', {
      description: 'Who supplied it, or the data that it was computed from.',
    }),
    asOf: t.expose('asOf', {
      type: 'DateTime',
      description: "The time that it speaks of, such as a bar's close.",
    }),
    undated: t.boolean({
      description: 'A post whose own time is unknown. `asOf` is then the time of the search.',
      resolve: isUndatedFact,
    }),
    stale: t.exposeBoolean('stale', {
      description: 'It was older than it should have been when the agents saw it.',
    }),
  }),
});
