import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { isLoopback } from '../domain/network/loopback.ts';

export type Input = 'TEXT' | 'SECRET' | 'URL' | 'FLAG' | 'NUMBER' | 'CHOICE';

/** How a setting's text becomes its value, and what to tell someone whose text does not. */
export interface Kind<Value> {
  schema: z.ZodType<Value, string>;
  expects: string;
  /** The text may hold a password, so no message repeats it. */
  secret?: boolean;
  /** How it is entered; TEXT unless it says. The value of a SECRET is never shown. */
  input?: Input;
  choices?: readonly string[];
}

const kind = <Value>(
  schema: z.ZodType<Value, string>,
  expects: string,
  input: Input = 'TEXT',
): Kind<Value> => ({
  schema,
  expects,
  input,
  secret: input === 'SECRET' || input === 'URL',
});

const absolutePath = z.string().transform((given) => path.resolve(given));
const webUrl = z.url({ protocol: /^https?$/ });

export const text = kind(z.string(), 'text');
export const apiKey = kind(z.string().regex(/^[!-~]+$/), 'the key alone, with no spaces', 'SECRET');
export const flag = kind(z.stringbool(), 'true or false', 'FLAG');
export const folder = kind(absolutePath, 'the path of a folder');
export const url = kind(webUrl, 'an address that starts with http:// or https://', 'URL');
export const postgresUrl = kind(
  z.url({ protocol: /^postgres(ql)?$/ }),
  'postgres://user:password@host/database',
  'SECRET',
);

export const marketFolder = kind(
  absolutePath.refine(
    (given) => existsSync(`${given}/prices`) && statSync(`${given}/prices`).isDirectory(),
  ),
  'a folder that has a prices folder in it',
);

export const host = kind(
  z
    .string()
    .transform((given) => given.replace(/^\[|\]$/g, '').toLowerCase())
    .pipe(z.union([z.ipv4(), z.ipv6(), z.hostname()])),
  'an address such as 127.0.0.1 or 0.0.0.0, with no port',
);

export const siteOrigin = kind(
  webUrl
    .transform((given) => new URL(given))
    .refine((given) => given.href === `${given.origin}/`)
    .transform((given) => given.origin),
  'an address with no path, such as https://candor.example.com',
  'URL',
);

export const candorKey = kind(
  z.string().regex(/^candor_[\w-]+$/),
  'an API key, which starts with candor_',
  'SECRET',
);

export const loopbackUrl = kind(
  webUrl.pipe(z.string().refine((given) => isLoopback(new URL(given).hostname))),
  'a loopback address such as http://127.0.0.1:8080',
);

export const ALPACA_PAPER_URL = 'https://paper-api.alpaca.markets';

export const alpacaUrl = kind(
  webUrl
    .transform((given) => new URL(given))
    .refine(({ origin, hostname }) => origin === ALPACA_PAPER_URL || isLoopback(hostname))
    .refine(({ href, origin }) => ['/', '/v2', '/v2/'].some((end) => href === origin + end))
    .transform(({ origin }) => origin),
  `${ALPACA_PAPER_URL} or a loopback address: Candor is paper only, and never uses the live host`,
  'URL',
);

export const instant = kind(
  z
    .union([
      z.iso.datetime({ offset: true }),
      z.iso.datetime({ offset: true, precision: -1 }),
      z.iso.date(),
    ])
    .transform(Date.parse),
  'a date, or a time with its zone, such as 2025-05-20T21:00:00Z',
);

export const pastInstant = kind(
  instant.schema.refine((given) => given <= Date.now()),
  `${instant.expects}, that is not in the future`,
);

export const fraction = kind(
  z.string().transform(Number).pipe(z.number().min(0).max(1)),
  'a fraction from 0 to 1, such as 0.1 for 10 %',
  'NUMBER',
);

const DECIMAL = /^\d{1,9}(\.\d{1,12})?$/;

export const amount = kind(
  z.string().regex(DECIMAL),
  'an amount such as 0.50, with no currency sign',
  'NUMBER',
);

const modelPrice = z
  .string()
  .transform((entry) => /^\s*(\S+)\s*=\s*([^/\s]+)\s*\/\s*(\S+)\s*$/.exec(entry)?.slice(1))
  .pipe(z.tuple([z.string(), z.string().regex(DECIMAL), z.string().regex(DECIMAL)]))
  .transform(([model, input, output]) => ({ model, input, output }));

export const modelPrices = kind(
  z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(modelPrice)),
  'MODEL=INPUT/OUTPUT in USD for a million tokens, with commas between models, such as my-model=0.15/0.6',
);

export function wholeNumber(least: number, most: number): Kind<number> {
  return kind(
    z.string().transform(Number).pipe(z.int().min(least).max(most)),
    `a whole number from ${least} to ${most}`,
    'NUMBER',
  );
}

export const seconds = wholeNumber(1, 3600);

/** In any letter case. */
export function oneOf<const Name extends string>(names: readonly Name[]): Kind<Name> {
  const choice = kind(
    z.preprocess(
      (given: string) => names.find((name) => name.toLowerCase() === given.toLowerCase()),
      z.literal(names),
    ),
    `one of ${names.join(', ')}`,
    'CHOICE',
  );
  return { ...choice, choices: names };
}
