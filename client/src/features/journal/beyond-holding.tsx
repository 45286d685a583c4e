import { Radio, Stack } from '@mantine/core';
import type { TradeDetailFragment } from '../../api/generated.ts';
import { Notice } from '../../ui/notice.tsx';
import { useTradeEdit } from './use-trade-edit.ts';

const READINGS = [
  {
    short: true,
    label: 'A short sale',
    description: 'Your next buys cover it, and get the result.',
  },
  {
    short: false,
    label: 'Bought before this record',
    description: 'Those shares have no result, and count as neither a win nor a loss.',
  },
];

/** A file seldom says which of the two a sell beyond the holding is. */
export function BeyondHolding({ trade }: { trade: TradeDetailFragment }) {
  const { edit, problem } = useTradeEdit(trade.id);
  return (
    <Notice>
      <Radio.Group
        label="It sells more than the record shows you holding. Which was it?"
        value={String(trade.short)}
        error={problem}
        onChange={(value) =>
          void edit({ short: value === 'true' }, 'The results were worked out again')
        }
      >
        <Stack gap="xs" my="xs">
          {READINGS.map(({ short, ...words }) => (
            <Radio key={words.label} value={String(short)} {...words} />
          ))}
        </Stack>
      </Radio.Group>
    </Notice>
  );
}
