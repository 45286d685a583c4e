import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PreviewFragment } from '../api/generated.ts';
import { useAnnouncement } from '../ui/announcer.tsx';
import { Loading } from '../ui/loaded.tsx';
import { Notice } from '../ui/notice.tsx';
import { formatDay, formatInstant } from './dates.ts';
import { Money, Quantity } from './numbers.tsx';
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

function Estimate({ preview, children }: { preview: PreviewFragment; children?: ReactNode }) {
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
      <PreviewLine label="Estimated shares">
        <Quantity value={quantity} unknown={unknown} />
      </PreviewLine>
      <PreviewLine label="Estimated value">
        <Money value={value} unknown={unknown} />
      </PreviewLine>
      {children}
    </dl>
  );
}

interface Props {
  previewed: Previewed;
  /** More `PreviewLine`s. */
  children?: ReactNode;
}

/** The price that an order is judged at, whether it will wait, and each guard's objection. */
export function OrderPreview({ previewed: { preview, problem, current }, children }: Props) {
  const objections = preview?.refusals.map(({ message }) => message) ?? (problem ? [problem] : []);
  useAnnouncement(current && objections.length > 0 ? objections.join(' ') : null);
  if (!preview && !problem) return <Loading height={96} />;
  return (
    <Stack gap="xs" aria-busy={!current}>
      {preview && <Estimate preview={preview}>{children}</Estimate>}
      {objections.map((message) => (
        <Notice key={message} kind="failure">
          {message}
        </Notice>
      ))}
      {preview && !preview.marketOpen && objections.length === 0 && (
        <Notice title="It will wait for the next session">
          There is no live price now, and the next one can differ from this.
        </Notice>
      )}
    </Stack>
  );
}
