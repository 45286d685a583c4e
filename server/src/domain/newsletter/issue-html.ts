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
import { markup, type Markup } from './markup.ts';

const CHART = { width: 160, height: 48, margin: 4 };

const STYLE = markup`
:root { color-scheme: light dark; --quiet: #535b6b; --line: #d5d9e1; --rose: #0a6b45; --fell: #b4232f }
@media (prefers-color-scheme: dark) { :root { --quiet: #a3abba; --line: #3a4150; --rose: #4fd39b; --fell: #ff8d92 } }
body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere }
h1 { font-size: 1.5rem; line-height: 1.25 } h2 { font-size: 1.1rem; margin-top: 2rem }
h3 { margin: 0; font-size: 1.25rem } h4 { margin: 1rem 0 0.25rem } p, ul { margin: 0.5rem 0 }
article { margin: 1rem 0; padding: 1rem 1.25rem; border: 1px solid var(--line); border-radius: 12px }
svg { float: right; margin-left: 1rem } polyline { fill: none; stroke: var(--quiet); stroke-width: 1.5 }
.rose { color: var(--rose) } .fell { color: var(--fell) } .quiet { color: var(--quiet); font-size: 0.85rem }
blockquote { margin: 0; padding-left: 0.75rem; border-left: 3px solid var(--line); white-space: pre-wrap }
`;

function chartOf(closes: readonly number[], direction: string): Markup {
  const { width, height, margin } = CHART;
  const points = heightsOf(closes).map((level, index) => ({
    x: (margin + (index * (width - 2 * margin)) / (closes.length - 1)).toFixed(1),
    y: (margin + (1 - level) * (height - 2 * margin)).toFixed(1),
  }));
  return markup`<svg class="${direction}" width="${width}" height="${height}" role="img" aria-label="The last ${closes.length} closes">
<polyline points="${points.map(({ x, y }) => `${x},${y}`).join(' ')}"/>
${points.slice(-1).map(({ x, y }) => markup`<circle cx="${x}" cy="${y}" r="3" fill="currentColor"/>`)}
</svg>`;
}

function headlineOf({ text, publisher, url }: Headline): Markup {
  const address = webAddress(url);
  const title = address ? markup`<a href="${address}" rel="noreferrer">${text}</a>` : text;
  return markup`<p><b>${title}</b>${publisher !== null && markup` <span class="quiet">${publisher}</span>`}</p>`;
}

const paragraph = (text: string) => markup`<p>${text}</p>`;

function articleOf(card: IssueCard): Markup {
  const { move, closes, movers, positions, coaching, takes } = card;
  const { change } = move.statistics;
  const direction = change < 0 ? 'fell' : 'rose';
  const items = positions.map((position) => markup`<li>${positionLine(position)}</li>`);
  return markup`<article>
${closes.length > 1 && chartOf(closes, direction)}
<h3>${move.instrument.symbol} <span class="${direction}">${formatChange(change)}</span></h3>
<p class="quiet">${factsLine(card)}</p>
${headlineOf(card.headline)}
${paragraph(card.summary)}
${movers.length > 0 && paragraph(moversLine(card))}
${items.length > 0 && markup`<h4>Effect on your positions</h4><ul>${items}</ul>`}
${coaching.length > 0 && markup`<h4>Your coaching</h4>${coaching.map(paragraph)}`}
${takes.map((take) => markup`<h4>${takeTitle(take)}</h4><blockquote>${take.content}</blockquote>`)}
</article>`;
}

/** One file that runs nothing and fetches nothing. */
export function issueHtml(issue: Issue): string {
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${issue.title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${issue.title}</h1>
${sectionsOf(issue).map(({ title, cards }) => markup`<h2>${title}</h2>\n${cards.map(articleOf)}`)}
${notesOf(issue).map((note) => markup`<p class="quiet">${note}</p>`)}
</main>
</body>
</html>
`.html;
}
