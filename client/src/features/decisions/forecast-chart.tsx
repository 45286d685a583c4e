import { Stack, Text } from '@mantine/core';
import { useMemo } from 'react';
import type { ForecastFragment, VerdictFragment } from '../../api/generated.ts';
import type { Overlay } from '../../finance/chart-series.ts';
import { PassedOver } from '../../finance/forecast-method.tsx';
import { Change, Percent } from '../../finance/numbers.tsx';
import { PriceChart } from '../../finance/price-chart.tsx';
import { Nothing } from '../../ui/nothing.tsx';

function ForecastReading({ expectedReturn, noiseBand, tradingDays, method }: ForecastFragment) {
  return (
    <Text size="sm">
      <b>
        Forecast <Change value={expectedReturn} />
      </b>{' '}
      over {tradingDays} trading {tradingDays === 1 ? 'day' : 'days'}, against ordinary noise of ±
      <Percent value={noiseBand} />:{' '}
      {Math.abs(expectedReturn) > noiseBand
        ? 'it stands out from chance.'
        : 'too small to tell from chance.'}{' '}
      <Text span inherit c="dimmed">
        Method: {method}.
      </Text>
    </Text>
  );
}

export function ForecastChart({ decision }: { decision: VerdictFragment }) {
  const { instrument, priceDate, stop, target, forecast } = decision;
  const overlay = useMemo(() => {
    const levels: Overlay['levels'] = [];
    if (stop) levels.push({ label: 'Stop', price: Number(stop.amount), token: 'loss' });
    if (target) levels.push({ label: 'Target', price: Number(target.amount), token: 'gain' });
    return { levels, forecast };
  }, [stop, target, forecast]);
  return (
    <Stack gap="xs">
      <PriceChart
        key={instrument.symbol}
        symbol={instrument.symbol}
        day={priceDate}
        incognito={decision.run.incognito}
        overlay={overlay}
        description={`Daily candles of ${instrument.symbol} up to the decision`}
        legend={
          forecast && <span>Dashed: the forecast ({forecast.method}) · Shaded: ordinary noise</span>
        }
      />
      {forecast ? (
        <div>
          <ForecastReading {...forecast} />
          <PassedOver reasons={forecast.passedOver} />
        </div>
      ) : (
        <Nothing>There is too little history for a forecast.</Nothing>
      )}
    </Stack>
  );
}
