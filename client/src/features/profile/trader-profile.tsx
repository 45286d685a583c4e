import type { ReactNode } from 'react';
import {
  TraderProfileDocument,
  type TraderProfileQuery,
  type TraderProfileQueryVariables,
} from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { useReading } from '../../api/use-reading.ts';
import { NoTrades } from '../../finance/no-trades.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Breakdowns } from './breakdowns.tsx';
import { Habits } from './habits.tsx';
import { Headline } from './headline.tsx';
import { Measures } from './measures.tsx';
import { Rules } from './rules.tsx';

/** `children` come after the measures, for a trader who has a record. */
export function TraderProfile({ children }: { children?: ReactNode }) {
  const query = useRecordRefresh(
    useReading<TraderProfileQuery, TraderProfileQueryVariables>(TraderProfileDocument, {}),
  );
  return (
    <Loaded query={query} what="your habits" height={480}>
      {({ viewer: { behavior }, preferences }) => (
        <>
          {behavior?.tradeCount ? (
            <>
              <Headline behavior={behavior} />
              <Habits habits={behavior.habits} />
              <Breakdowns behavior={behavior} timeZone={preferences.timeZone} />
              <Measures measures={behavior.measures} />
              {children}
            </>
          ) : (
            <NoTrades />
          )}
          <Rules rules={preferences} />
        </>
      )}
    </Loaded>
  );
}
