import {
  HabitsDocument,
  type HabitsQuery,
  type HabitsQueryVariables,
} from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { useReading } from '../../api/use-reading.ts';
import { NoTrades } from '../../finance/no-trades.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Breakdowns } from './breakdowns.tsx';
import { HabitCards } from './habit-cards.tsx';
import { Headline } from './headline.tsx';
import { Measures } from './measures.tsx';
import { Rules } from './rules.tsx';

export function HabitsView() {
  const query = useRecordRefresh(useReading<HabitsQuery, HabitsQueryVariables>(HabitsDocument, {}));
  return (
    <Loaded query={query} what="your habits" height={480}>
      {({ viewer: { behavior }, preferences }) => (
        <>
          {behavior?.tradeCount ? (
            <>
              <HabitCards behavior={behavior} />
              <Headline behavior={behavior} />
              <Breakdowns behavior={behavior} timeZone={preferences.timeZone} />
              <Measures measures={behavior.measures} />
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
