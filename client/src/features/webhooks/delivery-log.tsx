import { Checkbox, Group, Stack, Text } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import {
  useWebhookLogQuery,
  useWebhookRedeliverMutation,
  type WebhookDeliveryRowFragment,
} from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useAttempt } from '../../api/use-attempt.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { DataTable, type Column } from '../../ui/data-table.tsx';
import { DialogButton } from '../../ui/dialog-button.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Nothing } from '../../ui/nothing.tsx';
import { Pager, usePage } from '../../ui/pager.tsx';
import { Problem } from '../../ui/problem.tsx';
import { Tag } from '../../ui/tag.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { DeliveryDialog } from './delivery-dialog.tsx';
import { DELIVERY_STATUSES } from './webhook-words.ts';

const PAGE_SIZE = 10;

function RowActions({ delivery }: { delivery: WebhookDeliveryRowFragment }) {
  const [, redeliver] = useWebhookRedeliverMutation();
  const { attempt, busy, problem } = useAttempt();

  async function sendAgain() {
    if (await attempt(() => redeliver({ input: { deliveryId: delivery.id } })))
      announce('The message was queued');
  }

  return (
    <>
      <Group gap="xs" wrap="nowrap">
        <DialogButton
          label="Details"
          variant="default"
          size="xs"
          flex="none"
          renderDialog={(close) => <DeliveryDialog delivery={delivery} onClose={close} />}
        />
        <BusyButton busy={busy} flex="none" onClick={() => void sendAgain()}>
          {delivery.status === 'PENDING' ? 'Try now' : 'Redeliver'}
        </BusyButton>
      </Group>
      <Problem>{problem}</Problem>
    </>
  );
}

const COLUMNS: Column<WebhookDeliveryRowFragment>[] = [
  {
    header: 'Message',
    meta: { wide: true, width: '45%' },
    cell: ({ row: { original: delivery } }) => (
      <div style={{ overflowWrap: 'anywhere' }}>
        {delivery.text}
        <Text size="xs" c="dimmed">
          {formatInstant(delivery.createdAt)} · {delivery.type}
        </Text>
      </div>
    ),
  },
  {
    header: 'Status',
    meta: { wide: true },
    cell: ({ row: { original: delivery } }) => (
      <div>
        <Tag {...DELIVERY_STATUSES[delivery.status]} />
        <Text size="xs" c="dimmed">
          {delivery.problem}
          {delivery.nextAttemptAt && ` Next try from ${formatInstant(delivery.nextAttemptAt)}.`}
        </Text>
      </div>
    ),
  },
  {
    header: 'Response',
    meta: { numeric: true },
    cell: ({ row }) => row.original.responseStatus ?? 'None',
  },
  {
    header: 'Attempts',
    meta: { numeric: true },
    cell: ({ row }) => <Quantity value={row.original.attemptCount} />,
  },
  {
    header: 'Actions',
    meta: { wide: true },
    cell: ({ row }) => <RowActions delivery={row.original} />,
  },
];

interface Props {
  id: string;
  /** Otherwise nothing has a next try. */
  sending: boolean;
  revision: number;
}

export function DeliveryLog({ id, sending, revision }: Props) {
  const { failed } = useSearch({ strict: false });
  const setSearch = useSetSearch();
  const variables = { id, ...usePage(PAGE_SIZE), status: failed ? ('FAILED' as const) : null };
  const query = useRefresh(useWebhookLogQuery({ variables }), revision);
  return (
    <Stack gap="sm">
      <Checkbox
        label="Failed only"
        checked={failed !== undefined}
        onChange={({ target }) =>
          void setSearch({ failed: target.checked ? 'true' : undefined, after: undefined })
        }
      />
      <Loaded query={query} what="the delivery log" height={80}>
        {({ node }) =>
          node?.__typename === 'Webhook' && node.deliveries.totalCount > 0 ? (
            <>
              <DataTable
                label="Deliveries"
                columns={COLUMNS}
                rows={node.deliveries.nodes.map((row) =>
                  sending ? row : { ...row, nextAttemptAt: null },
                )}
                rowId={(delivery) => delivery.id}
              />
              <Pager size={PAGE_SIZE} page={node.deliveries} keepScroll />
            </>
          ) : (
            <Nothing>
              {failed ? 'No message has failed.' : 'Nothing has been sent yet. Try a test.'}
            </Nothing>
          )
        }
      </Loaded>
    </Stack>
  );
}
