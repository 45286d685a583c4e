import { useState } from 'react';
import type { WebhookCardFragment } from '../../api/generated.ts';

type Standing = Pick<WebhookCardFragment, 'status' | 'failingSince'>;

interface Finding {
  text: string;
  delivered: boolean;
}

/** What a test found, until the webhook changes its status or starts to fail. Then it is old news. */
export function useLastTest({ status, failingSince }: Standing) {
  const [last, setLast] = useState<(Finding & Standing) | null>(null);
  const newlyFailing = failingSince !== null && failingSince !== last?.failingSince;
  if (last?.delivered && (last.status !== status || newlyFailing)) setLast(null);
  const keep = (finding: Finding | null) =>
    setLast(finding && { ...finding, status, failingSince });
  return [last, keep] as const;
}
