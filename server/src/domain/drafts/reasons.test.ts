import { describe, expect, it } from 'vitest';
import { reasonIn } from './reasons.ts';

describe('a reason', () => {
  it.each([
    'It fell 5.2% because of weak demand.',
    'It fell 5.2% because insiders sold.',
    'Up 5% after strong earnings.',
    'No surprise, it sank on tariff fears.',
    'Probably profit-taking.',
    'The reason is China.',
    'An upgrade sent it flying.',
  ])('is found in %j', (text) => expect(reasonIn(text)).not.toBeNull());

  it.each([
    'It fell 5.2% on Jan 27, 2025, on 3 times its usual volume.',
    'The cause is unknown.',
    'I can’t say whether it is due to earnings.',
    'It rose on no news that I could find.',
  ])('is not found in %j', (text) => expect(reasonIn(text)).toBeNull());
});
