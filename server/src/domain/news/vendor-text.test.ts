import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { vendorText } from './vendor-text.ts';

it.each([
  ['AT&amp;amp;T&#8217;s <b>big</b>&nbsp;day', 'AT&T’s big day'],
  ['&lt;p&gt;Zorvex&lt;/p&gt;', 'Zorvex'],
  [
    'Agilent <A> trades at <10 times sales, R&D up',
    'Agilent <A> trades at <10 times sales, R&D up',
  ],
  ['<script>alert(1)</script>', '<script>alert(1)</script>'],
])('reads the title %s as plain text', (html, text) => {
  expect(vendorText.title.parse(html)).toBe(text);
});

it("keeps a body's paragraphs, and drops its code and comments", () => {
  const html = '<style>p{}</style><p>One <a href="/x">link</a>.</p><!-- ad --><br/>Two.<script>x(';
  expect(vendorText.body.parse(html)).toBe('One link.\n\nTwo.');
});

it("takes a plan's notice, or anything but text, for no text", () => {
  for (const value of ['ONLY AVAILABLE IN PAID PLANS', '<p> </p>', null, undefined, 7, []]) {
    expect(vendorText.body.parse(value)).toBeNull();
  }
  expect(vendorText.url.parse('javascript:alert(1)')).toBeNull();
});

it('gives a bounded line that a database and a terminal can take, whatever comes', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 200 }),
    fc.constantFrom('&#0;', '&#27;', '&#xD800;', '\uD800', '<p>', '<!--', '\n', 'x'.repeat(900)),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const summary = vendorText.summary.parse(pieces.join('')) ?? '';
      expect(summary).not.toMatch(/[\p{Cc}\p{Cs}]/u);
      expect(Array.from(summary).length).toBeLessThanOrEqual(1001);
    }),
    { seed: 7 },
  );
});
