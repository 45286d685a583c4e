import { markdownList, markdownText } from '../exports/markdown-text.ts';
import { formatChange } from '../text/formats.ts';
import { webAddress, type Headline } from './card.ts';
import { heightsOf } from './chart.ts';
import {
  factsLine,
  moversLine,
  notesOf,
  positionLine,
  sectionsOf,
  takeTitle,
  type Issue,
  type IssueCard,
} from './issue.ts';

const BLOCKS = '▁▂▃▄▅▆▇█';

const chartOf = (closes: readonly number[]) =>
  heightsOf(closes)
    .map((height) => BLOCKS.charAt(Math.round(height * (BLOCKS.length - 1))))
    .join('');

function headlineLine({ text, publisher, url }: Headline): string {
  const address = webAddress(url);
  const title = address ? `[${markdownText(text)}](${address})` : markdownText(text);
  return publisher ? `${title} (${markdownText(publisher)})` : title;
}

const quoted = (text: string) =>
  text
    .split(/\n+/)
    .map((line) => `> ${markdownText(line)}`)
    .join('\n>\n');

function blocksOf(card: IssueCard): string[] {
  const { move, closes, movers, positions, coaching, takes } = card;
  return [
    `### ${markdownText(move.instrument.symbol)} ${formatChange(move.statistics.change)}: ${headlineLine(card.headline)}`,
    markdownText(factsLine(card)),
    closes.length > 1 && `${chartOf(closes)} (the last ${closes.length} closes)`,
    markdownText(card.summary),
    movers.length > 0 && markdownText(moversLine(card)),
    ...(positions.length > 0
      ? ['**Effect on your positions**', markdownList(positions.map(positionLine))]
      : []),
    ...(coaching.length > 0 ? ['**Your coaching**', ...coaching.map(markdownText)] : []),
    ...takes.flatMap((take) => [`#### ${markdownText(takeTitle(take))}`, quoted(take.content)]),
  ].filter((block) => block !== false);
}

export function issueMarkdown(issue: Issue): string {
  const blocks = [
    `# ${markdownText(issue.title)}`,
    ...sectionsOf(issue).flatMap(({ title, cards }) => [`## ${title}`, ...cards.flatMap(blocksOf)]),
    '---',
    ...notesOf(issue).map(markdownText),
  ];
  return `${blocks.join('\n\n')}\n`;
}
