import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { emptyCompletion, readCompletion } from '../../src/adapters/openai/completion.ts';
import { connect } from '../../src/adapters/openai/connection.ts';
import { inTurn, SELL, startModelClient, VERDICT_REQUEST } from '../support/model-client.ts';
import type { ModelReply } from '../support/model-server.ts';
import { lacksSharedData, sharedPath } from '../support/shared-data.ts';

function recorded(file: string, status = 200): ModelReply {
  const body = readFileSync(sharedPath('providers/samples/llm', file), 'utf8');
  const type = file.endsWith('.sse') ? 'text/event-stream' : 'application/json';
  return { status, body, headers: { 'content-type': type, 'retry-after-ms': '1' } };
}

describe.skipIf(lacksSharedData('recorded model replies'))('a recorded reply', () => {
  it.each([
    ['openai-json-schema.json', 'Mexico City', 92, 15],
    ['ollama-json-schema.json', 'Paris', 136, 15],
  ])('in %s gives its object, prose and usage', async (file, city, inputTokens, outputTokens) => {
    const { model, observer, calls, deltas } = await startModelClient(() => recorded(file));
    const schema = z.object({ city: z.string(), country: z.string() });
    const request = { ...VERDICT_REQUEST, schema, proseFields: ['city'] };

    expect(await model.complete(request, observer)).toMatchObject({ city });
    expect(deltas).toEqual([city]);
    expect(calls).toMatchObject([{ inputTokens, outputTokens }]);
  });

  it.each([
    ['openai-stream.sse', /^The capital .* London\.$/, 78, 9],
    ['deepseek-reasoning-stream.sse', /^Hello .* today\?$/, 6, 212],
    ['openrouter-reasoning-stream.sse', /^2 \+ 2 = 4$/, 43, 36],
    ['gemini-compat.json', /Noon\.$/, 66, 34],
    ['deepseek-reasoning.json', /^Crossing the street/, 12, 789],
  ])('in %s is read without its reasoning', async (file, content, inputTokens, outputTokens) => {
    const { endpoint, observer } = await startModelClient(() => recorded(file));
    const completion = emptyCompletion();

    const request = { model: endpoint.model, messages: [] };
    const body = await connect(endpoint).post(request, observer.signal, () => {});
    await readCompletion(body, completion, () => {});

    expect(completion.content).toMatch(content);
    expect(completion).toMatchObject({
      finishReason: 'stop',
      usage: { inputTokens, outputTokens },
    });
  });

  it('that ran out of tokens while thinking is counted, and repaired with more room', async () => {
    const { ask, calls, requests } = await startModelClient(
      inTurn(recorded('openrouter-stream-error.sse'), { fields: SELL }),
    );

    expect(await ask()).toEqual(SELL);
    expect(calls[0]).toMatchObject({ inputTokens: 43, outputTokens: 10 });
    expect(requests[1]?.body.max_tokens).toBe(8192);
  });

  it('of a passing rate limit is retried', async () => {
    const { ask } = await startModelClient(
      inTurn(recorded('openrouter-429.json', 429), { fields: SELL }),
    );
    expect(await ask()).toEqual(SELL);
  });

  it('of an unknown model names the setting', async () => {
    const { failure } = await startModelClient(() => recorded('openai-unknown-model.json', 404));
    expect(await failure()).toMatch(/not found \(404: .*does not exist.*LLM_MODEL/);
  });
});
