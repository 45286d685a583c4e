import { Group, NativeSelect, SegmentedControl, Text, TextInput } from '@mantine/core';
import type { Ref } from 'react';
import type { Side } from '../../api/generated.ts';
import { ORDER_TYPES, TIMES_IN_FORCE } from '../../finance/order-words.ts';
import { choicesOf } from '../../ui/filter-control.tsx';
import { figureIn, type Draft } from './draft.ts';

const TYPES = choicesOf(ORDER_TYPES);
const TIMES = choicesOf(TIMES_IN_FORCE);

const UNITS: { value: Draft['unit']; label: string }[] = [
  { value: 'quantity', label: 'Shares' },
  { value: 'notional', label: 'USD' },
];

const LEVELS = {
  LIMIT: { label: 'Limit price', BUY: 'Pay this or less.', SELL: 'Get this or more.' },
  STOP: {
    label: 'Stop price',
    BUY: 'Buy at the next price once it rises to this.',
    SELL: 'Sell at the next price once it falls to this.',
  },
};

/** "0." is on its way to a figure, and no mistake yet. */
const flawIn = (typed: string) =>
  /^\s*0*\.?0*$/.test(typed) || figureIn(typed) ? null : 'Give a number above 0, such as 12.5';

const FIGURE_FIELD = { inputMode: 'decimal', autoComplete: 'off', maxLength: 30 } as const;

interface Props {
  draft: Draft;
  side: Side;
  currency: string | null;
  sizeField: Ref<HTMLInputElement>;
  onEdit: (change: Partial<Draft>) => void;
}

export function TicketFields({ draft, side, currency, sizeField, onEdit }: Props) {
  const level = draft.type === 'MARKET' ? null : LEVELS[draft.type];
  return (
    <>
      <Group gap="xs" wrap="nowrap">
        <NativeSelect
          flex={2}
          label="Type"
          data={TYPES}
          value={draft.type}
          onChange={({ currentTarget }) =>
            onEdit({ type: TYPES[currentTarget.selectedIndex]?.value ?? 'MARKET' })
          }
        />
        <NativeSelect
          flex={3}
          label="Time in force"
          data={TIMES}
          value={draft.timeInForce}
          onChange={({ currentTarget }) =>
            onEdit({ timeInForce: TIMES[currentTarget.selectedIndex]?.value ?? 'DAY' })
          }
        />
      </Group>
      <Group gap="xs" wrap="nowrap" align="flex-start">
        <TextInput
          {...FIGURE_FIELD}
          flex={1}
          ref={sizeField}
          label={draft.unit === 'quantity' ? 'Quantity' : 'Amount'}
          value={draft.size}
          error={flawIn(draft.size)}
          onChange={({ currentTarget }) => onEdit({ size: currentTarget.value })}
        />
        <SegmentedControl
          aria-label="Size in"
          size="xs"
          mt={25}
          data={UNITS}
          value={draft.unit}
          // 500 USD must not turn into 500 shares.
          onChange={(unit) => onEdit({ unit, size: '' })}
        />
      </Group>
      {level && (
        <TextInput
          {...FIGURE_FIELD}
          label={level.label}
          description={level[side]}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          rightSection={
            <Text size="xs" c="dimmed">
              {currency}
            </Text>
          }
          rightSectionWidth={44}
          value={draft.level}
          error={flawIn(draft.level)}
          onChange={({ currentTarget }) => onEdit({ level: currentTarget.value })}
        />
      )}
    </>
  );
}
