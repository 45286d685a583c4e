import { Group, Text } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import { useDecisionOfferQuery, type VerdictFragment } from '../../api/generated.ts';
import { useTradingRefresh } from '../../api/refresh.ts';
import { isAvoid } from '../../finance/call.ts';
import { OrderText } from '../../finance/order-text.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';

function Offered({ decision: { id, instrument } }: { decision: VerdictFragment }) {
  const query = useTradingRefresh(useDecisionOfferQuery({ variables: { id } }));
  return (
    <Loaded query={query} what="its order" height={36}>
      {({ node }) => {
        if (node?.__typename !== 'Decision') return null;
        const { side, quantity, notional, note } = node.orderOffer;
        return (
          <Group gap="6px 12px">
            {side && (
              <LinkButton
                to="/review/$decisionId"
                params={{ decisionId: id }}
                rightSection={<IconArrowRight size={16} aria-hidden />}
              >
                Review the order
              </LinkButton>
            )}
            <Text size="sm" c="dimmed" flex="1 1 14rem">
              {side && (
                <>
                  <OrderText
                    {...{ side, quantity }}
                    symbol={instrument.symbol}
                    notional={notional?.amount}
                  />
                  , on paper.{' '}
                </>
              )}
              {note}
            </Text>
          </Group>
        );
      }}
    </Loaded>
  );
}

/** The way from a call to its order, or the reason that there is none. */
export function OrderOffer({ decision }: { decision: VerdictFragment }) {
  if (decision.finalAction === 'HOLD' || isAvoid(decision)) return null;
  return <Offered decision={decision} />;
}
