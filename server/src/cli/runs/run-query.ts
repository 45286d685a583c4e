import { z } from 'zod';
import { FACT_TOPICS, FACT_UNITS } from '../../domain/facts/fact.ts';

const CLAIMS = 'unsupportedClaims { field text }';
/** The text form needs offsets too. */
const MARKED = `${CLAIMS} figures { field start end text fact { key } }`;

/** What `--json` prints. Scripts rely on it: fields may be added, and none removed. */
export const RUN_QUERY = `query ($id: ID!) {
  run(id: $id) {
    id kind status engine symbols simulated date depth outlook asOf replay practice fresh incognito createdAt finishedAt
    failures { symbol message }
    steps { node symbol status message }
    usage {
      modelCalls reusedReplies models inputTokens outputTokens priceBases
      cost { amount currency }
      costFloor { amount currency }
    }
    facts { symbol key text topic unit value source asOf stale }
    move {
      id summary cause explanation strength newsCovered source stale ${MARKED}
      instrument { symbol name currency }
      close { amount currency }
      statistics {
        date change benchmarkSymbol benchmarkChange beta abnormalReturn abnormalScore
        volumeRatio priceZScore isAnomaly unfinished
      }
      evidence {
        score temporalScore relevanceScore magnitudeScore
        article { title publisher url publishedAt }
      }
    }
    coaching { riskAssessment advice warning ${MARKED} }
    drafts { id persona { key name } platform status content ${MARKED} }
    decisions {
      id asOf priceDate managerAction finalAction confidence suggestedSize finalSize thesis
      ${MARKED}
      instrument { symbol name currency }
      price { amount currency }
      stop { amount currency }
      target { amount currency }
      forecast { method tradingDays expectedReturn noiseBand passedOver }
      changeConditions { text kind comparison level date }
      riskFlags { rule effect message }
      reports { agent status stance confidence summary points replySource ${CLAIMS} }
      facts { key label unit value currency text source asOf stale }
    }
  }
}`;

// Loose, since only what the text form reads is checked, and `--json` prints the rest as it came.
const object = z.looseObject;
const money = object({ amount: z.string(), currency: z.string() });
const instrument = object({ symbol: z.string(), name: z.string() });
const figures = z.array(
  object({ field: z.string(), end: z.number(), fact: object({}).nullable() }),
);

const fact = z.object({
  symbol: z.string(),
  key: z.string(),
  text: z.string().nullable(),
  topic: z.enum(FACT_TOPICS),
  unit: z.enum(FACT_UNITS),
  value: z.string().transform(Number).nullable(),
  source: z.string(),
  asOf: z.string().transform(Date.parse),
  stale: z.boolean(),
});

const move = object({
  figures,
  instrument,
  summary: z.string(),
  cause: z.enum(['COMPANY_NEWS', 'MARKET', 'UNEXPLAINED']).nullable(),
  explanation: z.string().nullable(),
  strength: z.string().nullable(),
  newsCovered: z.boolean().nullable(),
  source: z.string(),
  statistics: object({ date: z.string(), change: z.number(), isAnomaly: z.boolean() }),
  evidence: z.array(object({ score: z.number(), article: object({ title: z.string() }) })),
});

const decision = object({
  figures,
  instrument,
  price: money,
  priceDate: z.string(),
  managerAction: z.string(),
  finalAction: z.string(),
  confidence: z.number(),
  finalSize: z.number().nullable(),
  thesis: z.string(),
  stop: money.nullable(),
  target: money.nullable(),
  changeConditions: z.array(object({ text: z.string() })),
  riskFlags: z.array(object({ rule: z.string(), message: z.string() })),
});

export const runSchema = object({
  id: z.string(),
  status: z.string(),
  engine: z.string(),
  simulated: z.boolean(),
  replay: z.boolean(),
  incognito: z.boolean(),
  facts: z.array(fact),
  failures: z.array(object({ symbol: z.string().nullable(), message: z.string() })),
  steps: z.array(
    object({
      node: z.string(),
      symbol: z.string().nullable(),
      status: z.string(),
      message: z.string().nullable(),
    }),
  ),
  usage: object({
    modelCalls: z.number(),
    reusedReplies: z.number(),
    cost: money.nullable(),
    costFloor: money.nullable(),
    models: z.array(z.string()),
  }),
  move: move.nullable(),
  coaching: object({
    figures,
    riskAssessment: z.string(),
    advice: z.string(),
    warning: z.string().nullable(),
  }).nullable(),
  drafts: z.array(
    object({
      persona: object({ name: z.string() }),
      platform: z.string(),
      content: z.string(),
      figures,
    }),
  ),
  decisions: z.array(decision),
});

export type FinishedRun = z.infer<typeof runSchema>;
