import { IconZoomQuestion } from '@tabler/icons-react';
import { useParams } from '@tanstack/react-router';
import { ReviewDocument, type ReviewQuery, type ReviewQueryVariables } from '../api/generated.ts';
import { useTradingRefresh } from '../api/refresh.ts';
import { useReading } from '../api/use-reading.ts';
import { TradePlan } from '../features/decisions/trade-plan.tsx';
import { OrderTable } from '../features/orders/order-table.tsx';
import { OrderReview } from '../features/review/order-review.tsx';
import { SimulatedTag } from '../finance/labels.tsx';
import { Empty } from '../ui/empty.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';

export default function Review() {
  const { decisionId: id } = useParams({ from: '/review/$decisionId' });
  // Never from the cache, whose offer may be one that has since been taken.
  const query = useTradingRefresh(
    useReading<ReviewQuery, ReviewQueryVariables>(
      ReviewDocument,
      { id },
      ({ node }) => node !== null,
    ),
  );
  return (
    <Loaded query={query} what="the decision" height={420}>
      {({ node: decision }) =>
        decision?.__typename === 'Decision' ? (
          <Page
            title={`Review ${decision.instrument.symbol}`}
            lead="From a decision to a paper order. Nothing is sent until you confirm."
            tags={<SimulatedTag simulated={decision.instrument.simulated} />}
          >
            <OrderReview
              decision={decision}
              plan={<TradePlan decision={decision} />}
              orderTable={<OrderTable label="Orders on this decision" orders={decision.orders} />}
            />
          </Page>
        ) : (
          <Page title="No such decision">
            <Empty
              icon={IconZoomQuestion}
              title="There is no decision at this address"
              action={<LinkButton to="/runs">See your runs</LinkButton>}
            >
              Its run may have been deleted, or belong to another profile.
            </Empty>
          </Page>
        )
      }
    </Loaded>
  );
}
