import type { ObjectRef } from '@pothos/core';
import {
  checkPassages,
  type FieldFigure,
  type Passages,
} from '../../domain/facts/check-passages.ts';
import type { Fact } from '../../domain/facts/fact.ts';
import { keptByContent } from '../../services/kept-by-content.ts';
import { builder, type Types } from '../builder.ts';
import type { Context } from '../context.ts';
import { FactType, type SymbolFact } from '../decisions/fact.ts';

/** Prose, and all that it may quote. */
export interface Checkable {
  passages: Passages;
  facts: readonly SymbolFact[];
}

const FIELD = 'The prose that holds it, as a path such as `summary`, `points.0` or `thesis`.';
const TEXT = 'As written, such as `$33K`.';

export const FigureType = builder.objectRef<FieldFigure<SymbolFact>>('Figure').implement({
  description: 'A figure in prose, checked against the facts.',
  fields: (t) => ({
    field: t.exposeString('field', { description: FIELD }),
    start: t.exposeInt('start', { description: 'Its offset in that prose, in UTF-16 code units.' }),
    end: t.exposeInt('end', { description: 'The offset just after it.' }),
    text: t.exposeString('text', { description: TEXT }),
    fact: t.expose('fact', {
      type: FactType,
      nullable: true,
      description: 'The fact, article or proposal that it matches. Null when it is unsupported.',
    }),
  }),
});

const ClaimType = builder.objectRef<FieldFigure<SymbolFact>>('Claim').implement({
  description: 'A figure in prose that matches no fact.',
  fields: (t) => ({
    field: t.exposeString('field', { description: FIELD }),
    text: t.exposeString('text', { description: TEXT }),
  }),
});

export function servingSymbol(symbol: string, facts: readonly Fact[]): SymbolFact[] {
  return facts.map((fact) => ({ ...fact, symbol }));
}

const keptCheck = keptByContent(checkPassages<SymbolFact>, 500);

/** Prose is checked as it is read, so no finding is stored, and none can go out of date. */
export function addFigureFields<Source, Parent>(
  type: ObjectRef<Types, Source, Parent>,
  load: (parent: Parent, context: Context) => Promise<Checkable>,
): void {
  addCheckedFields(type, async (parent, context) => {
    const { passages, facts } = await load(parent, context);
    return keptCheck(passages, facts);
  });
}

/** For a type whose prose has a check of its own. */
export function addCheckedFields<Source, Parent>(
  type: ObjectRef<Types, Source, Parent>,
  figuresOf: (parent: Parent, context: Context) => Promise<FieldFigure<SymbolFact>[]>,
): void {
  builder.objectFields(type, (t) => ({
    figures: t.field({
      type: [FigureType],
      description: 'Every figure in its prose, in reading order.',
      resolve: (parent, _args, context) => figuresOf(parent, context),
    }),
    unsupportedClaims: t.field({
      type: [ClaimType],
      description: 'Those of `figures` that match no fact, cited article or proposal.',
      resolve: async (parent, _args, context) =>
        (await figuresOf(parent, context)).filter(({ fact }) => fact === null),
    }),
  }));
}
