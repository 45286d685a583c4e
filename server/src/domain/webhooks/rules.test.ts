import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../time/instant.ts';
import { kindOfAddress, OFFLINE_REFUSAL, refusalOf } from './addresses.ts';
import { alertSentence } from './alert-sentence.ts';
import { messageOf } from './message.ts';
import { afterFailure, MAX_ATTEMPTS } from './retries.ts';
import { checkedUrl } from './webhook.ts';

test.each([
  ['PUBLIC', '93.184.215.14 172.32.0.1 2606:2800:21f::1 ::ffff:93.184.215.14'],
  ['LOOPBACK', '127.0.0.1 127.9.9.9 ::1 ::ffff:127.0.0.1 ::ffff:7f00:1'],
  [
    'PRIVATE',
    '10.0.0.1 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 198.18.0.1',
  ],
  ['PRIVATE', ':: fe80::1 fd00::1 ff02::1 ::ffff:10.0.0.1 64:ff9b::a00:1 2002:a00:1:: ::a00:1'],
  ['PRIVATE', '255.255.255.255 ::93.184.215.14 ::127.0.0.1 nonsense'],
])('%s: %s', (kind, addresses) => {
  for (const address of addresses.split(' ')) expect(kindOfAddress(address), address).toBe(kind);
});

test('one private address among public ones refuses the host, and offline only loopback is left', () => {
  const mixed = ['93.184.215.14', '10.0.0.1'];
  expect(refusalOf(mixed, { offline: false, allowPrivate: false })).toMatch(/private/);
  expect(refusalOf(mixed, { offline: false, allowPrivate: true })).toBeNull();
  expect(refusalOf(['10.0.0.1'], { offline: true, allowPrivate: true })).toBe(OFFLINE_REFUSAL);
  expect(refusalOf(['::1'], { offline: true, allowPrivate: false })).toMatch(/private/);
  expect(checkedUrl('http://0x7f.1/').hostname).toBe('127.0.0.1');
});

const failure = (retryAfter: string | null = null) => ({ status: 503, problem: 'No.', retryAfter });

test('a message is given up after more than a day, and its endpoint is switched off with it', () => {
  let now = 0;
  for (let count = 1; count < MAX_ATTEMPTS; count += 1) {
    const next = afterFailure(failure(), { ofMessage: count, inARow: count, since: 0 }, now);
    expect(next.disabledReason).toBeNull();
    expect(next.retryAt).toBeGreaterThan(now);
    now = next.retryAt ?? now;
  }
  expect(afterFailure(failure(), { ofMessage: 9, inARow: 9, since: 0 }, now)).toMatchObject({
    retryAt: null,
    disabledReason: 'All 9 attempts in more than a day failed. No.',
  });
});

test('many failures in a short outage only make the endpoint rest', () => {
  expect(afterFailure(failure(), { ofMessage: 1, inARow: 5000, since: 0 }, HOUR_MS)).toMatchObject({
    restsUntil: HOUR_MS + 5 * MINUTE_MS,
    disabledReason: null,
  });
});

test.each([
  ['120', 120 * SECOND_MS],
  ['0.5', 500],
  ['Thu, 01 Jan 1970 01:00:00 GMT', HOUR_MS],
  ['99999999999999999999', DAY_MS],
  ['soon', null],
])('Retry-After: %s', (header, restsUntil) => {
  expect(afterFailure(failure(header), { ofMessage: 1, inARow: 1, since: 0 }, 0)).toMatchObject({
    restsUntil,
    retryAt: Math.max(restsUntil ?? 0, 5 * SECOND_MS),
  });
});

test('a sentence is one bounded line that begins with its labels', () => {
  const occasion = { type: 't', at: 0, cursor: null, topic: null, subjectId: null, symbols: [] };
  const sentence = `One\r\n# two\u202E\0${'x'.repeat(5000)}`;
  const report = { sentence, path: '/alerts', subject: null, simulated: true, practice: true };
  const { text, link } = messageOf(occasion, report, 'https://desk.example.com');
  expect(text).toMatch(/^\(Simulated\) \(Practice\) One # two x{500,600}…$/);
  expect(link).toBe('https://desk.example.com/alerts');
});

test("an indicator's alert has no currency", () => {
  expect(
    alertSentence(
      { symbol: 'NVDA', currency: 'USD', finalAction: 'BUY' },
      { kind: 'RSI14', comparison: 'ABOVE', text: null },
      { level: '70', value: '71.23456', reading: 'CLOSE', day: '2024-03-05' },
    ),
  ).toBe(
    'NVDA met a condition for changing its BUY on 2024-03-05: its RSI closed at 71.23, above 70.',
  );
});
