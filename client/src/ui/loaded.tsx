import { Button, Skeleton, Stack, VisuallyHidden } from '@mantine/core';
import { createContext, use, useMemo, type ReactNode } from 'react';
import type { AnyVariables, UseQueryResponse } from 'urql';
import { errorText } from '../api/error-text.ts';
import { Notice } from './notice.tsx';

const ReadingContext = createContext({ fetching: false, failed: false });

/** In either state, what `Loaded` shows may be an earlier answer, as to another page or order. */
export const useReadingState = () => use(ReadingContext);

export function Loading({ height = 160 }: { height?: number }) {
  return (
    <div aria-busy>
      <VisuallyHidden>Loading</VisuallyHidden>
      <Skeleton height={height} radius="md" />
    </div>
  );
}

interface Props<Data, Variables extends AnyVariables> {
  query: UseQueryResponse<Data, Variables>;
  /** Completes "Could not load …". */
  what: string;
  height?: number;
  children: (data: Data) => ReactNode;
}

/** A query's loading, error and stale states. Data that could not be refreshed stays, and says so. */
export function Loaded<Data, Variables extends AnyVariables>({
  query,
  what,
  height,
  children,
}: Props<Data, Variables>) {
  const [{ data, error, fetching }, reexecute] = query;
  const reading = useMemo(() => ({ fetching, failed: !!error && !fetching }), [fetching, error]);
  const retry = (
    <Button
      variant="default"
      size="xs"
      loading={fetching}
      onClick={() => reexecute({ requestPolicy: 'network-only' })}
    >
      Try again
    </Button>
  );
  if (error && (!data || !error.networkError)) {
    return (
      <Notice kind="failure" title={`Could not load ${what}`} action={retry}>
        {errorText(error)}
      </Notice>
    );
  }
  if (!data) return <Loading height={height} />;
  return (
    <Stack gap="md">
      {error && (
        <Notice kind="caution" title="This may be out of date" action={retry}>
          {errorText(error)}
        </Notice>
      )}
      <ReadingContext value={reading}>{children(data)}</ReadingContext>
    </Stack>
  );
}
