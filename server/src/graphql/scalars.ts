import { Decimal } from 'decimal.js';
import { GraphQLError } from 'graphql';
import { z } from 'zod';
import type { Upload } from '../services/imports/plan-import.ts';
import { builder } from './builder.ts';

function parser<Value>(schema: z.ZodType<Value>, expected: string) {
  return (value: unknown): Value => {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw new GraphQLError(`Expected ${expected}.`, { extensions: { code: 'INVALID_INPUT' } });
  };
}

builder.scalarType('Date', {
  description: "A calendar date as `YYYY-MM-DD`. A trading day is a date in its exchange's zone.",
  serialize: (day) => (typeof day === 'string' ? day : day.toISOString().slice(0, 10)),
  parseValue: parser(z.iso.date(), 'a real date such as 2023-05-25'),
});

builder.scalarType('DateTime', {
  description: 'An instant in RFC 3339 form. Input needs a zone; output is in UTC.',
  serialize: (instant) => new Date(instant).toISOString(),
  parseValue: parser(
    z.iso.datetime({ offset: true }).transform(Date.parse),
    'a time with its zone, such as 2025-05-20T21:00:00Z',
  ),
});

builder.scalarType('Decimal', {
  description: 'An exact decimal number, as a string such as `"379.8"`.',
  serialize: (value) => (typeof value === 'object' ? value : new Decimal(value)).toFixed(),
  parseValue: parser(
    z.string().regex(/^-?\d{1,30}(\.\d{1,30})?$/),
    'a decimal in a string, such as "379.80"',
  ),
});

const isUpload = (value: unknown) =>
  typeof value === 'object' &&
  value !== null &&
  'arrayBuffer' in value &&
  typeof value.arrayBuffer === 'function';

builder.scalarType('File', {
  description: 'An upload, by the GraphQL multipart request convention.',
  serialize() {
    throw new GraphQLError('A file is only ever an input.');
  },
  parseValue: parser(z.custom<Upload>(isUpload), 'a file, sent as a part of a multipart request'),
});
