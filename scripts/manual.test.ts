import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import type { Command } from 'commander';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { program } from '../server/src/cli/program.ts';
import { FIELDS_BY_NAME } from '../server/src/settings/fields.ts';
import { manualPages, ROOT, type Page } from '../server/test/support/manual-pages.ts';

const PAGES = manualPages();
const FENCED = /^```.*\n([^]*?)^```/gm;

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const captures = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([whole, first = whole]) => first);

const proseOf = ({ text }: Page) => text.replaceAll(FENCED, '');

/** Each line of its code blocks, and each span of code in its prose. */
const codeOf = (page: Page) => [
  ...captures(page.text, FENCED).flatMap((block) => block.split('\n')),
  ...captures(proseOf(page), /`([^`\n]+)`/g),
];

/** As GitHub makes them. */
const anchorsOf = (page: Page) =>
  captures(proseOf(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

function linksOf(page: Page): { path: string; anchor: string | undefined }[] {
  const prose = proseOf(page);
  const referenced = captures(prose, /\]\[([\w-]+)\]/g).map(
    (label) => new RegExp(`^\\[${label}\\]: (\\S+)`, 'm').exec(prose)?.[1] ?? `[${label}]`,
  );
  return [...captures(prose, /\]\(([^)\s]+)\)/g), ...referenced]
    .filter((target) => !/^https?:/.test(target))
    .map((target) => {
      const [file, anchor] = target.split('#');
      return { path: file ? posix.join(posix.dirname(page.path), file) : page.path, anchor };
    });
}

/** The names that do not exist, with their pages. */
function missing(namesOf: (page: Page) => string[], exists: (name: string) => boolean) {
  const found = PAGES.flatMap((page) => namesOf(page).map((name) => ({ page: page.path, name })));
  if (found.length === 0) throw new Error('The manual has no such name, so nothing was checked.');
  return found.filter(({ name }) => !exists(name));
}

test('every link leads to a file, and to a heading that is there', () => {
  const anchors = new Set(
    PAGES.flatMap((page) => anchorsOf(page).map((anchor) => `${page.path}#${anchor}`)),
  );
  const wrong = missing(
    (page) => linksOf(page).map(({ path, anchor }) => (anchor ? `${path}#${anchor}` : path)),
    (link) => (link.includes('#') ? anchors.has(link) : existsSync(join(ROOT, link))),
  );
  expect(wrong).toEqual([]);
});

test('the README links to every page', () => {
  const readme = { path: 'README.md', text: read('README.md') };
  const linked = new Set([readme, ...linksOf(readme)].map(({ path }) => path));
  expect(PAGES.map(({ path }) => path).filter((path) => !linked.has(path))).toEqual([]);
});

const flagsOf = (command: Command) => ['--help', ...command.options.map(({ long }) => long)];
const withAllBelow = (command: Command): Command[] => [
  command,
  ...command.commands.flatMap(withAllBelow),
];

function accepts(command: Command, words: string[]): boolean {
  if (command.commands.length === 0)
    return words.every((word) => !word.startsWith('--') || flagsOf(command).includes(word));
  const [name, ...rest] = words;
  if (name === undefined) return true;
  const chosen = command.commands.find((one) => one.name() === name);
  return chosen !== undefined && accepts(chosen, rest);
}

test('every command exists, and takes the options that it is given', () => {
  const call = /(?:^|npx |pnpm\S* (?:--silent )?|\.bin\/)candor ([a-z][^|#&>]*)/g;
  const wrong = missing(
    (page) => codeOf(page).flatMap((code) => captures(code, call)),
    (line) => accepts(program, line.trim().split(/ +/)),
  );
  expect(wrong).toEqual([]);
});

test('every option that is named by itself belongs to a command', () => {
  const pnpmFlags = ['--silent'];
  const flags = new Set([...withAllBelow(program).flatMap(flagsOf), ...pnpmFlags]);
  const wrong = missing(
    (page) => codeOf(page).flatMap((code) => captures(code, /^--[a-z-]+/g)),
    (flag) => flags.has(flag),
  );
  expect(wrong).toEqual([]);
});

test('every pnpm script exists', () => {
  const { scripts } = z
    .object({ scripts: z.record(z.string(), z.string()) })
    .parse(JSON.parse(read('package.json')));
  const wrong = missing(
    (page) =>
      codeOf(page).flatMap((code) => captures(code, /\bpnpm\S* (?:--silent )?([a-z][\w:-]*)/g)),
    (name) => name in scripts || ['install', 'pack'].includes(name),
  );
  expect(wrong).toEqual([]);
});

/** Its examples add settings and constants that Candor does not have. */
const inventsNames = ({ path }: Page) => path === 'docs/extending.md';

test('every variable that is given a value is a setting, or a switch of the tests', () => {
  const switches = ['ORDER_SEEDS', 'THOROUGH', 'TEST_DATABASE_URL'];
  // EURUSD=X is a symbol.
  const assignment = /\b([A-Z][A-Z_]+)=(?!X\b)/g;
  const wrong = missing(
    (page) => codeOf(page).flatMap((code) => captures(code, assignment)),
    (name) => FIELDS_BY_NAME.has(name) || switches.includes(name),
  );
  expect(wrong).toEqual([]);
});

test('every name in capitals is a setting, or a value or code that the server has', () => {
  const sources = ['server/src', 'server/test'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => read(`${folder}/${name}`)),
  );
  const name = /\b[A-Z]+(?:_[A-Z0-9]+)+\b/g;
  const yogaCodes = ['GRAPHQL_PARSE_FAILED', 'BAD_REQUEST'];
  const known = new Set([
    ...FIELDS_BY_NAME.keys(),
    ...yogaCodes,
    ...captures(sources.join('\n'), name),
  ]);
  const wrong = missing(
    (page) => (inventsNames(page) ? [] : captures(proseOf(page), name)),
    (one) => known.has(one),
  );
  expect(wrong).toEqual([]);
});
