// What docs/extending.md promises: a new row needs no other edit, and half of one is caught.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pagesWithTables, TABLES } from '../../../scripts/manual-tables.ts';
import { VENDOR_ADAPTERS } from '../../src/adapters/vendor/vendor-adapters.ts';
import { AGENT_NAMES } from '../../src/agents/chat/rule-answers.ts';
import { plannedCalls } from '../../src/domain/cost/estimate.ts';
import { ANALYSTS } from '../../src/domain/decisions/analysts/analyst-table.ts';
import { PERSONAS } from '../../src/domain/drafts/personas.ts';
import { analyzeStages, explainStages } from '../../src/domain/runs/nodes.ts';
import { needsOf, VENDOR_IDS, vendorsFor } from '../../src/domain/sources/vendors.ts';
import { ALL_FIELDS, FIELDS } from '../../src/settings/fields.ts';

test.each(ANALYSTS)('the %s analyst has a node, an estimate and a name in the chat', (name) => {
  const nodes = [...analyzeStages('MAX'), ...explainStages('REQUEST', true)].flat();
  expect(nodes.filter((node) => node === name)).toHaveLength(1);
  expect(plannedCalls({ kind: 'ANALYZE', depth: 'MAX' }, 1)).toContainEqual(
    expect.objectContaining({ agent: name, role: 'analyst' }),
  );
  expect(AGENT_NAMES[name]?.global).toBe(true);
  expect(`what did the ${name} analyst say?`.search(AGENT_NAMES[name] ?? /$^/)).toBeGreaterThan(0);
});

// Yahoo's requests are its `MarketSource`, and Olostep's search is wired by name.
test.each(VENDOR_IDS.filter((id) => id !== 'YAHOO' && id !== 'OLOSTEP'))(
  '%s has a request for each need in its row, and no other',
  (id) => {
    const { quote, candles, fundamentals, feeds, forecaster } = VENDOR_ADAPTERS[id];
    const offered = [
      quote && 'QUOTES',
      candles && 'CRYPTO_CANDLES',
      fundamentals && 'FUNDAMENTALS',
      feeds && 'NEWS',
      forecaster && 'FORECAST',
    ];
    expect(offered.filter(Boolean)).toEqual(needsOf(id));
    // Under another's id, a request would go out with that vendor's key.
    for (const request of [feeds ?? [], forecaster ?? []].flat()) expect(request.vendor).toBe(id);
  },
);

test('vendors are asked by their places, and not in the order of their rows', () => {
  const news = ['YAHOO', 'FINNHUB', 'NEWSDATA', 'ALPHA_VANTAGE', 'MEDIASTACK'];
  expect(vendorsFor('NEWS').filter((id) => news.includes(id))).toEqual(news);
  expect(vendorsFor('FUNDAMENTALS').at(0)).toBe('FINNHUB');
});

test('every setting is in a group', () => {
  expect(Object.values(FIELDS).filter((field) => !ALL_FIELDS.includes(field))).toEqual([]);
});

test('no two personas share a key', () => {
  const keys = PERSONAS.map(({ key }) => key);
  expect(keys).toEqual([...new Set(keys)]);
});

test.each(Object.keys(TABLES))('the manual has a place for the table of %s', (name) => {
  const manual = pagesWithTables().map((page) => readFileSync(page, 'utf8'));
  expect(manual.join('\n')).toContain(`<!-- generated: ${name} -->`);
});
