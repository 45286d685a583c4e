import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ReviewedFragment } from '../../api/generated.ts';
import { Destination } from '../../finance/destination.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Confirmation } from './confirmation.tsx';
import { DecisionSummary } from './decision-summary.tsx';
import classes from './review.module.css';

function NoOffer({ decision }: { decision: ReviewedFragment }) {
  const { instrument, orderOffer, orders } = decision;
  return (
    <Panel title={orders.length > 0 ? 'No further order' : 'No order'}>
      <Text size="sm">{orderOffer.note}</Text>
      <Group gap="xs" mt="md">
        <LinkButton variant="default" to="/terminal" search={{ symbol: instrument.symbol }}>
          Open the terminal
        </LinkButton>
        {orders.length > 0 ? (
          <LinkButton
            variant="default"
            to="/portfolio"
            search={{ account: instrument.simulated ? 'demo' : 'real' }}
          >
            See the portfolio
          </LinkButton>
        ) : (
          <LinkButton variant="default" to="/analyze" search={{ symbols: instrument.symbol }}>
            Analyze again
          </LinkButton>
        )}
      </Group>
    </Panel>
  );
}

interface Props {
  decision: ReviewedFragment;
  plan: ReactNode;
  orderTable: ReactNode;
}

/** Whether there is anything to confirm is the server's word, so no reload brings the button back. */
export function OrderReview({ decision, plan, orderTable }: Props) {
  const { instrument, orderOffer, orders } = decision;
  return (
    <>
      {orders.length > 0 && (
        <Panel
          title="Orders on this decision"
          aside={<Destination simulated={instrument.simulated} />}
        >
          {orderTable}
        </Panel>
      )}
      <div className={classes.columns}>
        <DecisionSummary decision={decision} plan={plan} />
        {orderOffer.side ? (
          <Confirmation key={orders.length} decision={decision} side={orderOffer.side} />
        ) : (
          <NoOffer decision={decision} />
        )}
      </div>
    </>
  );
}
