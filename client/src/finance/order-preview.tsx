import { Group, Stack } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { PreviewFragment } from '../api/generated.ts';
import { useAnnouncement } from '../ui/announcer.tsx';
import { Loading } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { formatDay, formatInstant } from './dates.ts';
import { Money, Quantity, Shares } from './numbers.tsx';
import classes from './order-preview.module.css';
import type { Previewed } from './use-order-preview.ts';

export function PreviewLine(props: { label: string; hint?: ReactNode; children: ReactNode }) {
  return (
    <div>
      <dt>{props.label}</dt>
      <dd>{props.children}</dd>
      {props.hint && <dd>{props.hint}</dd>}
    </div>
  );
}

interface Props {
  previewed: Previewed;
  /** The order names its amount, so the shares are what is estimated. */
  byAmount: boolean;
  /** More `PreviewLine`s. */
  children?: ReactNode;
}

function Estimate({
  preview,
  byAmount,
  children,
}: Omit<Props, 'previewed'> & { preview: PreviewFragment }) {
  const { price, priceAt, priceSource, exchangeRate: rate, quantity, value } = preview;
  const unknown = 'It needs a price, a rate and the account';
  return (
    <dl className={classes.lines}>
      <PreviewLine
        label="Last price"
        hint={priceAt && `${formatInstant(priceAt)} · ${priceSource}`}
      >
        <Money value={price} unknown="Its source gives none" />
      </PreviewLine>
      {rate && (
        <PreviewLine label="Exchange rate" hint={`${formatDay(rate.date)} · ${rate.source}`}>
          1 {rate.currency} = <Quantity value={rate.usd} suffix=" USD" />
        </PreviewLine>
      )}
      {byAmount ? (
        <PreviewLine label="Estimated shares">
          <Shares value={quantity} unknown={unknown} />
        </PreviewLine>
      ) : (
        <PreviewLine label="Estimated value">
          <Money value={value} unknown={unknown} />
        </PreviewLine>
      )}
      {children}
    </dl>
  );
}

/** The price that an order is judged at, whether it will wait, and each guard's objection. */
export function OrderPreview({ previewed: { preview, problem, current }, ...rest }: Props) {
  const objections = preview?.refusals.map(({ message }) => message) ?? (problem ? [problem] : []);
  useAnnouncement(current && objections.length > 0 ? objections.join(' ') : null);
  if (!preview && !problem) return <Loading height={96} />;
  return (
    <Stack gap="xs" aria-busy={!current}>
      {preview && <Estimate preview={preview} {...rest} />}
      {objections.length > 0 && (
        <Notice kind="failure">
          <Stack gap={6} fz="xs">
            {objections.map((message) => (
              <div key={message}>{message}</div>
            ))}
          </Stack>
        </Notice>
      )}
      {preview && !preview.marketOpen && objections.length === 0 && (
        <Group gap={6} wrap="nowrap" align="flex-start" fz="xs">
          <IconClock size={16} aria-hidden />
          <span>
            <b>Waits for the next session,</b> whose price can differ.
          </span>
        </Group>
      )}
    </Stack>
  );
}
