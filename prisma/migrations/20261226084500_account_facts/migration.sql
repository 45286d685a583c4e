-- The account's facts are stored with the manager's step. A run that can still be resumed or retried
-- has them among its market data, and would store them twice.
DELETE FROM "Fact" fact USING "Run" run
WHERE run.id = fact."runId" AND run."finishedAt" IS NULL AND fact.topic = 'ACCOUNT';

UPDATE "RunStep"
SET journal = jsonb_set(
  journal::jsonb,
  '{result,facts}',
  jsonb_path_query_array(journal::jsonb, '$.result.facts[*] ? (@.topic != "ACCOUNT")')
)::text
WHERE node = 'market_data' AND journal IS NOT NULL;
