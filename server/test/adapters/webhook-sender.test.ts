import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { BODIES } from '../../src/adapters/webhooks/bodies.ts';
import { createLookUp } from '../../src/adapters/webhooks/look-up.ts';
import { createWebhookSender } from '../../src/adapters/webhooks/webhook-sender.ts';
import { createGate } from '../support/gate.ts';
import { answering, startReceiver } from '../support/webhook-receiver.ts';

const receiver = await startReceiver();
afterAll(() => receiver.close());

const PUBLIC_ONLY = { offline: false, allowPrivate: false };
const ANYWHERE = { offline: false, allowPrivate: true };
const message = { type: 'webhook.test', text: 'Café.', link: null, payload: '{}' };
const secrets = [`whsec_${Buffer.alloc(32, 1).toString('base64')}`];
const postTo = (url: string) => ({ url, id: 'id', secrets, format: 'TEXT' as const, message });
const named = (path: string) => `http://hooks.example.com:${receiver.port}${path}`;
const toLoopback = async () => ['127.0.0.1'];

test('a name that was public when saved is refused once it leads to this machine', async () => {
  const url = named('/moved');
  await createWebhookSender({ lookUp: async () => ['93.184.215.14'] }).check(
    new URL(url),
    PUBLIC_ONLY,
  );
  const sender = createWebhookSender({ lookUp: toLoopback });
  expect((await sender.send(postTo(url), PUBLIC_ONLY)).problem).toMatch(/WEBHOOK_ALLOW_PRIVATE/);
  expect(receiver.at('/moved')).toEqual([]);

  const withLogin = url.replace('//', '//trader:p%40ss@');
  expect(await sender.send(postTo(withLogin), ANYWHERE)).toMatchObject({ problem: null });
  expect(receiver.at('/moved')).toMatchObject([
    { body: 'Café.', headers: { authorization: `Basic ${btoa('trader:p@ss')}` } },
  ]);
});

test('offline, a name is not even looked up', async () => {
  const lookUp = vi.fn<typeof toLoopback>(toLoopback);
  const sender = createWebhookSender({ lookUp });
  const offline = { offline: true, allowPrivate: true };
  await expect(sender.check(new URL(named('/')), offline)).rejects.toThrow(/OFFLINE/);
  expect((await sender.send(postTo(named('/')), offline)).problem).toMatch(/OFFLINE/);
  expect(lookUp).not.toHaveBeenCalled();
});

test('a redirect is not followed, an endless body is not read, and silence has a limit', async () => {
  const sender = createWebhookSender({ lookUp: toLoopback });
  receiver.answers.set('/redirect', answering(307, { location: `${receiver.url}/elsewhere` }));
  expect((await sender.send(postTo(named('/redirect')), ANYWHERE)).problem).toMatch(/not followed/);
  expect(receiver.at('/elsewhere')).toEqual([]);

  const hungUp = createGate();
  receiver.answers.set('/endless', (response) => response.on('close', hungUp.open).write('more'));
  expect(await sender.send(postTo(named('/endless')), ANYWHERE)).toMatchObject({ status: 200 });
  await hungUp.opened;

  receiver.answers.set('/silent', () => {});
  for (const lookUp of [toLoopback, () => new Promise<never>(() => {})]) {
    const impatient = createWebhookSender({ lookUp, timeoutMs: 50 });
    expect((await impatient.send(postTo(named('/silent')), ANYWHERE)).problem).toMatch(/No answer/);
  }

  const notTls = await sender.send(postTo(named('/token').replace('http', 'https')), ANYWHERE);
  expect(notTls.problem).toMatch(/^The request failed \(\w+\)\.$/);
});

test('a name is asked of DNS directly', async () => {
  const dns = createSocket('udp4').bind(0, '127.0.0.1');
  onTestFinished(() => void dns.close());
  dns.on('message', (query, { port, address }) => {
    const questionEnd = query.indexOf(0, 12) + 5;
    const asksForIpv4 = query.readUInt16BE(questionEnd - 4) === 1;
    const header = Buffer.from(`81800001000${asksForIpv4 ? 1 : 0}00000000`, 'hex');
    const record = Buffer.from(asksForIpv4 ? 'c00c000100010000003c00047f000001' : '', 'hex');
    dns.send(
      [query.subarray(0, 2), header, query.subarray(12, questionEnd), record],
      port,
      address,
    );
  });
  await once(dns, 'listening');
  const resolver = new Resolver();
  resolver.setServers([`127.0.0.1:${dns.address().port}`]);
  expect(await createLookUp(resolver)('hooks.example.com')).toEqual(['127.0.0.1']);
});

test('quoted text can neither mention anyone nor mark anything up', () => {
  const link = 'https://desk.example.com/moves/Move_1';
  const text = '@all <!here> *a* [b](http://example.com) :tada: S&P';
  const body = (format: keyof typeof BODIES) =>
    BODIES[format]({ ...message, text, link }).content.replaceAll('\u200B', '·');
  expect(JSON.parse(body('SLACK'))).toEqual({
    text: `@·all &lt;!here&gt; *a* [b](http:·//example.com) :·tada: S&amp;P\n${link}`,
    mrkdwn: false,
    unfurl_links: false,
  });
  expect(JSON.parse(body('MATTERMOST'))).toEqual({
    text: `@·all &lt;!here&gt; \\*a\\* \\[b\\](http:·//example.com) :·tada: S&amp;P\n${link}`,
  });
  expect(JSON.parse(body('DISCORD'))).toEqual({
    content: `@·all \\<!here> \\*a\\* \\[b\\](http:·//example.com) :·tada: S&P\n${link}`,
    allowed_mentions: { parse: [] },
    flags: 4,
  });
  expect(body('TEXT')).toBe(`@·all <!here> *a* [b](http:·//example.com) :·tada: S&P\n${link}`);
});
