import { readdirSync, readFileSync } from 'node:fs';
import { FORMATS } from '../server/src/adapters/broker-files/formats/format-table.ts';
import { callCountAt } from '../server/src/domain/cost/estimate.ts';
import { ANALYST_SPECS } from '../server/src/domain/decisions/analysts/analyst-table.ts';
import { DEPTH_PLANS } from '../server/src/domain/decisions/depth-plans.ts';
import { DEPTHS } from '../server/src/domain/decisions/depths.ts';
import { PERSONAS } from '../server/src/domain/drafts/personas.ts';
import { quotaInWords } from '../server/src/domain/sources/quota.ts';
import { keySettingOf, VENDOR_IDS, VENDORS } from '../server/src/domain/sources/vendors.ts';
import { suppliesInWords } from '../server/src/settings/source-fields.ts';

const TESTED_AGAINST = {
  RECORDINGS: 'Recordings',
  EXAMPLES: 'Documentation examples',
  FACT_SHEET: 'Its description only',
};

const code = (text: string) => `\`${text}\``;
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Each begins with its headings. */
export const TABLES: Record<string, (string | number)[][]> = {
  analysts: [
    ['Analyst', 'From depth', 'Reads the facts of', 'Weight under RULES'],
    ...Object.entries(ANALYST_SPECS).map(([name, { fromDepth, topic, seesPrice, weight }]) => [
      code(name),
      fromDepth,
      seesPrice ? `${topic}, PRICE` : topic,
      weight,
    ]),
  ],
  depths: [
    ['Depth', 'Analysts', 'Debate', 'Most model calls for one symbol'],
    ...DEPTHS.map((depth) => {
      const { analysts, debate, judge } = DEPTH_PLANS[depth];
      const speakers = [...(debate ? ['bull', 'bear'] : []), ...(judge ? ['judge'] : [])];
      return [depth, analysts.join(', '), speakers.join(', ') || 'None', callCountAt(depth)];
    }),
  ],
  sources: [
    ['Source', 'Key', 'Gives', 'Free quota', 'Tested against'],
    ...VENDOR_IDS.map((id) => {
      const [{ name, quotas, testedAgainst }, key] = [VENDORS[id], keySettingOf(id)];
      return [
        name,
        key === null ? 'None' : code(key),
        capitalised(suppliesInWords(id)),
        quotas.map(quotaInWords).join(', ') || 'Not published',
        TESTED_AGAINST[testedAgainst],
      ];
    }),
  ],
  'broker-formats': [
    ['Broker', 'Export', 'Zone, where a time states none', 'Notes'],
    ...FORMATS.toSorted((a, b) => a.broker.localeCompare(b.broker, 'en')).map(
      ({ broker, report, timeZone = 'Yours', note = '' }) => [broker, report, timeZone, note],
    ),
  ],
  personas: [
    ['Key', 'Parody of', 'Voice'],
    ...PERSONAS.map(({ key, parodyOf, voice }) => [code(key), parodyOf ?? 'Nobody', voice]),
  ],
};

/** A marker on a line of its own, with the table that follows it. */
const MARKED_TABLE = /^<!-- generated: (\S+) -->\n(?:\n*(?:\|.*\n)+)?/gmu;

export function pagesWithTables(): string[] {
  return readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .map((name) => `docs/${name}`)
    .filter((file) => file.endsWith('.md') && readFileSync(file, 'utf8').search(MARKED_TABLE) >= 0);
}

export function withTables(page: string): string {
  return page.replaceAll(MARKED_TABLE, (_marked, name: string) => {
    const [headings, ...rows] = TABLES[name] ?? [];
    if (!headings) throw new Error(`The manual asks for a table "${name}", and there is none.`);
    const lines = [headings, headings.map(() => '---'), ...rows].map(
      (cells) => `| ${cells.join(' | ')} |`,
    );
    return `<!-- generated: ${name} -->\n\n${lines.join('\n')}\n\n`;
  });
}
