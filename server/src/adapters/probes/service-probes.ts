import { z } from 'zod';
import { finding, type Finding } from '../../domain/checks/finding.ts';
import type { AlpacaConnection } from '../../ports/alpaca-connection.ts';
import type { EmbeddingEndpoint, ServiceAddress } from '../../ports/memory-services.ts';
import { accountReply } from '../alpaca/account-reply.ts';
import { explainFailure } from './explain-failure.ts';
import { explainModelFailure } from './model-list.ts';
import { ask, bearer } from './probe-request.ts';

const vectorReply = z.object({
  data: z.tuple([z.object({ embedding: z.array(z.number()).min(1) })]),
});

export async function probeEmbeddings(
  endpoint: EmbeddingEndpoint,
  modelSetting: string,
  timeoutMs: number,
): Promise<Finding> {
  const { baseUrl, apiKey, model } = endpoint;
  const answer = await ask({
    baseUrl,
    path: '/embeddings',
    headers: bearer(apiKey),
    body: { model, input: ['test'], encoding_format: 'float' },
    reply: vectorReply,
    timeoutMs,
  });
  if ('failure' in answer)
    return explainModelFailure(answer.failure, endpoint, modelSetting, timeoutMs);
  const { length } = answer.reply.data[0].embedding;
  return finding('OK', `${new URL(baseUrl).host} gave a vector of ${length} numbers.`);
}

/** It lists the memories of a user who has none, so nothing of a trader's is sent or read. */
export async function probeMem0(address: ServiceAddress, timeoutMs: number): Promise<Finding> {
  const answer = await ask({
    baseUrl: address.baseUrl,
    path: '/v3/memories/?page=1&page_size=1',
    headers: { authorization: `Token ${address.apiKey}` },
    body: { filters: { user_id: 'candor-connection-test' } },
    reply: z.object({ results: z.array(z.unknown()) }),
    timeoutMs,
  });
  const settingNames = { ...address.settingNames, baseUrl: null };
  return 'failure' in answer
    ? explainFailure(answer.failure, { ...address, settingNames, api: "Mem0's API", timeoutMs })
    : finding('OK', 'Mem0 accepted the key.');
}

const camelCased = (name: string) =>
  name.replaceAll(/_(\w)/g, (_whole, letter: string) => letter.toUpperCase());

/** The broker's schema reads the names that Alpaca's SDK gives. */
const rawAccountReply = z
  .record(z.string(), z.unknown())
  .transform((fields): unknown =>
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [camelCased(name), value])),
  )
  .pipe(accountReply);

export async function probeAlpaca(
  { baseUrl, keyId, secretKey }: AlpacaConnection,
  timeoutMs: number,
): Promise<Finding> {
  const answer = await ask({
    baseUrl,
    path: '/v2/account',
    headers: { 'APCA-API-KEY-ID': keyId, 'APCA-API-SECRET-KEY': secretKey },
    reply: rawAccountReply,
    timeoutMs,
  });
  if ('reply' in answer) {
    const { blocked } = answer.reply;
    return blocked === null
      ? finding('OK', 'Alpaca accepted the keys, and the paper account can trade.')
      : finding('FAILING', blocked);
  }
  const found = explainFailure(answer.failure, {
    api: "Alpaca's API",
    baseUrl,
    apiKey: `${keyId} ${secretKey}`,
    settingNames: { baseUrl: 'ALPACA_BASE_URL', apiKey: 'ALPACA_API_KEY' },
    timeoutMs,
  });
  if (found.outcome !== 'BAD_KEY') return found;
  const note = "Both keys must be a paper account's, and a reset at Alpaca changes them.";
  return { ...found, message: `${found.message} ${note}` };
}
