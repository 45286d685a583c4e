import { describe, expect, it } from 'vitest';
import { inTurn, SELL, startModelClient } from '../support/model-client.ts';
import type { ModelReply, ReceivedRequest } from '../support/model-server.ts';

type Body = ReceivedRequest['body'];

function refuse(message: string, param: string | null = null): ModelReply {
  return { status: 400, error: { message, param, type: 'invalid_request_error' } };
}

function reasoningModel({ body }: ReceivedRequest): ModelReply | undefined {
  if ('temperature' in body) return refuse('Only the default value is allowed.', 'temperature');
  if ('max_tokens' in body) return refuse("Send 'max_completion_tokens' instead.", 'max_tokens');
  return undefined;
}

function withoutSchemas({ body }: ReceivedRequest): ModelReply | undefined {
  const refused = body.response_format?.type === 'json_schema';
  return refused ? refuse('That response_format type is not offered.') : undefined;
}

const formatOf = ({ body }: ReceivedRequest) => body.response_format?.type ?? 'plain';

describe('an endpoint that refuses part of a request', () => {
  it('answers the third try after temperature and max_tokens, and the first from then on', async () => {
    const { ask, requests, calls } = await startModelClient(reasoningModel);

    await ask();
    expect(requests).toHaveLength(3);
    await ask();

    expect(requests).toHaveLength(4);
    expect(requests[3]?.body.max_completion_tokens).toBe(requests[0]?.body.max_tokens);
    expect(calls).toHaveLength(2);
  });

  it('gets json_object, then plain text, each with the schema in the prompt', async () => {
    const { ask, requests } = await startModelClient(({ body }) =>
      body.response_format ? refuse('Unknown field: response_format') : undefined,
    );

    expect(await ask()).toMatchObject({ action: 'BUY' });
    await ask();

    expect(requests.map(formatOf)).toEqual(['json_schema', 'json_object', 'plain', 'plain']);
    expect(requests.map(({ prompt }) => prompt.includes('"enum":["BUY"'))).toEqual([
      false,
      true,
      true,
      true,
    ]);
    expect(requests[3]?.agent).toBe('manager');
  });

  it('is stepped down only once when six calls meet the refusal together', async () => {
    const { ask, requests } = await startModelClient(async (request) => {
      await expect.poll(() => requests.length, { interval: 5 }).toBeGreaterThanOrEqual(6);
      return withoutSchemas(request);
    });

    await Promise.all(Array.from({ length: 6 }, () => ask()));
    await ask();

    expect(requests.slice(6).map(formatOf)).toEqual(Array.from({ length: 7 }, () => 'json_object'));
  });

  it.each<[string, (keyof Body)[], ModelReply]>([
    ['stream_options', ['stream_options'], refuse('Unrecognized argument: stream_options')],
    ['streaming', ['stream', 'stream_options'], refuse('You may not stream this model.', 'stream')],
    ['any output cap', ['max_tokens', 'max_completion_tokens'], refuse('max_tokens is not known.')],
    ['a grammar, with a 500', ['response_format'], { status: 500, error: 'Unsupported grammar' }],
    [
      'a field in a list of details',
      ['stream_options'],
      { status: 422, body: '{"detail":[{"loc":["body","stream_options"],"msg":"Not permitted"}]}' },
    ],
  ])('is no longer sent %s', async (_name, parameters, refusal) => {
    const { ask, requests, deltas } = await startModelClient(({ body }) =>
      parameters.some((parameter) => parameter in body) ? refusal : { fields: SELL },
    );

    expect(await ask()).toEqual(SELL);
    expect(deltas.join('')).toBe(`${SELL.thesis}\n\n${SELL.risks}`);
    const firstCallRequests = requests.length;
    await ask();

    expect(requests).toHaveLength(firstCallRequests + 1);
    const dropped = Object.keys(requests[0]?.body ?? {}).filter(
      (parameter) => !(parameter in (requests.at(-1)?.body ?? {})),
    );
    expect(parameters).toEqual(expect.arrayContaining(dropped));
  });

  it('teaches nothing about another model', async () => {
    const { ask, requests, endpoint } = await startModelClient((request) =>
      request.model === 'test-model' ? withoutSchemas(request) : undefined,
    );

    await ask();
    endpoint.model = 'another-model';
    await ask();

    expect(requests.map(formatOf)).toEqual(['json_schema', 'json_object', 'json_schema']);
  });

  it('teaches nothing when no step helps, and the steps run out', async () => {
    const { ask, failure, requests, server } = await startModelClient(({ rawBody }) =>
      refuse(`Rejected: ${rawBody}`),
    );

    expect(await failure()).toContain('400: Rejected');
    expect(requests.length).toBeLessThanOrEqual(8);
    server.respond = undefined;
    await ask();

    expect(requests.at(-1)?.body).toEqual(requests[0]?.body);
  });
});

describe('an endpoint that ignores part of a request', () => {
  it('may answer a request for a stream with plain JSON', async () => {
    const { ask, requests, calls, deltas } = await startModelClient(() => ({
      fields: SELL,
      ignoreStream: true,
    }));

    expect(await ask()).toEqual(SELL);
    expect(deltas).toEqual([`${SELL.thesis}\n\n${SELL.risks}`]);
    expect(calls[0]?.outputTokens).toBeGreaterThan(0);
    await ask();

    expect(requests.map(({ body }) => body.stream)).toEqual([true, undefined]);
  });

  it('is told the schema in the prompt once it has shown that it does not apply it', async () => {
    const { ask, requests } = await startModelClient(inTurn({ text: '{"rating":"buy"}' }));

    await ask();
    await ask();

    expect(requests.map(({ prompt }) => prompt.includes('"enum"'))).toEqual([false, true, true]);
  });
});
