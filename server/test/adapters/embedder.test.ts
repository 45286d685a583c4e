import { expect, onTestFinished, test } from 'vitest';
import { createEmbedder } from '../../src/adapters/openai/embedder.ts';
import { startVendorServer } from '../support/vendor-server.ts';

test('a reply of more than 16 MB is not read', async () => {
  const reply = JSON.stringify({ data: [{ embedding: [1, 2] }] });
  const server = await startVendorServer({ '/embeddings': () => ({ body: reply }) });
  onTestFinished(() => server.close());
  const settingNames = { baseUrl: 'SOME_BASE_URL', apiKey: 'SOME_API_KEY' };
  const embedder = createEmbedder({ baseUrl: server.url, apiKey: null, model: 'm', settingNames });
  const embed = () => embedder.embed(['A memory.'], new AbortController().signal);
  expect(await embed()).toEqual([[1, 2]]);

  server.overrideAll({ body: reply.padEnd(17_000_000) });
  await expect(embed()).rejects.toThrow('gave a reply that cannot be read');
});
