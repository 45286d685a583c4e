import type { CallOutcomeFragment, GradeFiguresFragment } from '../../api/generated.ts';
import { formatDay } from '../../finance/dates.ts';
import { Change, Percent } from '../../finance/numbers.tsx';
import { counted } from '../../finance/vocabulary.ts';
import { Stat, Stats } from '../../ui/stats.tsx';

const NO_BENCHMARK = 'It has no benchmark';

interface Props {
  grade: GradeFiguresFragment | null;
  horizon: GradeFiguresFragment | null;
  forecast: CallOutcomeFragment['forecastCheck'];
}

export function GradeFigures({ grade, horizon, forecast }: Props) {
  if (!grade && !horizon) return null;
  return (
    <Stats>
      {grade && (
        <>
          <Stat
            label={`Return over ${counted(grade.tradingDays, 'trading day')}`}
            hint={`From the close of ${formatDay(grade.entryDate)} to that of ${formatDay(grade.exitDate)}`}
          >
            <Change value={grade.realizedReturn} />
          </Stat>
          <Stat
            label="Alpha"
            hint={grade.benchmark ? `That return less ${grade.benchmark}’s` : NO_BENCHMARK}
          >
            <Change value={grade.alpha} unknown={NO_BENCHMARK} />
          </Stat>
        </>
      )}
      {horizon && (
        <Stat
          label={`At its outlook of ${counted(horizon.tradingDays, 'trading day')}`}
          hint={
            <>
              Alpha <Change value={horizon.alpha} unknown={NO_BENCHMARK} />, to{' '}
              {formatDay(horizon.exitDate)}
            </>
          }
        >
          <Change value={horizon.realizedReturn} />
        </Stat>
      )}
      {forecast && (
        <Stat
          label="The forecast’s error"
          hint={
            <>
              “No change” was off by <Percent value={forecast.noChangeError} />. From the close
              before the call, it said <Change value={forecast.expectedReturn} /> and{' '}
              <Change value={forecast.actualReturn} /> came
            </>
          }
        >
          <Percent value={forecast.error} />
        </Stat>
      )}
    </Stats>
  );
}
