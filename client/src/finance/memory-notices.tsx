import { useEffect } from 'react';
import { useMemoryStatusQuery, type MemoryStore } from '../api/generated.ts';
import { useRefresh } from '../api/refresh.ts';
import { Notice } from '../ui/notice.tsx';

const RECHECK_MS = 5000;

const STORES: Record<MemoryStore, string> = {
  FULL_TEXT: 'Memories live in Candor’s own database, and are found by their words.',
  PGVECTOR: 'Memories live in Candor’s own database, and are found by meaning and by their words.',
  MEM0: 'Memories live in Candor’s own database, with a copy of each at Mem0.',
};

interface Props {
  /** Rises when memories have changed. */
  revision: number;
  /** Also say where they live when they stay on this machine. */
  always?: boolean;
}

/** Where memories go, and any outage there. */
export function MemoryNotices({ revision, always }: Props) {
  const [{ data }, reread] = useRefresh(useMemoryStatusQuery(), revision);
  const status = data?.memoryStatus;
  const unsettled = Boolean(status?.problem) || Boolean(status?.pendingDeletionCount);
  useEffect(() => {
    const timer = unsettled
      ? setInterval(() => reread({ requestPolicy: 'network-only' }), RECHECK_MS)
      : undefined;
    return () => clearInterval(timer);
  }, [unsettled, reread]);
  if (!status) return null;

  const { store, sentTo, problem, pendingDeletionCount } = status;
  const copies = pendingDeletionCount === 1 ? '1 copy' : `${pendingDeletionCount} copies`;
  return (
    <>
      {sentTo ? (
        <Notice kind="caution" title="Memories leave this machine">
          {STORES[store]} Your questions, the coach’s replies and your searches are sent to {sentTo}
          .
        </Notice>
      ) : (
        always && (
          <Notice>
            {STORES[store]} If the coach has a model, it sees those that bear on a question.
          </Notice>
        )
      )}
      {problem && (
        <Notice kind="warning" title="Memory is not working in full">
          {problem} Nothing is lost: memories are still stored here, and found by their words.
        </Notice>
      )}
      {always && pendingDeletionCount > 0 && (
        <Notice
          kind="caution"
          title={`Mem0 may still hold ${copies} that the coach no longer uses`}
        >
          {store === 'MEM0'
            ? 'Candor keeps asking Mem0 to delete them.'
            : 'Candor deletes them when it next runs with MEM0_API_KEY.'}
        </Notice>
      )}
    </>
  );
}
