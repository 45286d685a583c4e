import { Group, Stack, Text } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import type { WebhookCardFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { quantityText } from '../../finance/numbers.tsx';
import { SymbolLink } from '../../finance/symbol-link.tsx';
import { FoldButton } from '../../ui/fold.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { useSetSearch } from '../../ui/url-state.ts';
import { DeliveryLog } from './delivery-log.tsx';
import { WebhookActions } from './webhook-actions.tsx';
import { FORMATS, STATUSES, TOPICS } from './webhook-words.ts';

interface Props {
  webhook: WebhookCardFragment;
  revision: number;
  onChange: () => void;
}

export function WebhookCard({ webhook, revision, onChange }: Props) {
  const { id, status, symbols, disabledReason, failingSince, previousSecretExpiresAt } = webhook;
  const waiting = webhook.waiting.totalCount;
  const logOpen = useSearch({ strict: false }).log === id;
  const setSearch = useSetSearch();
  return (
    <Panel
      title={webhook.name}
      hint={
        <span style={{ overflowWrap: 'anywhere' }}>
          {FORMATS[webhook.format].label} · {webhook.origin}
        </span>
      }
      aside={
        <Group gap="xs">
          {waiting > 0 && <Tag label={`${quantityText(waiting)} waiting`} tone="orange" />}
          <Tag {...STATUSES[status]} />
        </Group>
      }
    >
      <Stack gap="sm">
        <Group gap={6}>
          {webhook.topics.map((topic) => (
            <Tag key={topic} label={TOPICS[topic]} />
          ))}
        </Group>
        {symbols.length > 0 && (
          <Group gap="2px 10px">
            Only for{' '}
            {symbols.map((symbol) => (
              <SymbolLink key={symbol} symbol={symbol} />
            ))}
          </Group>
        )}
        {disabledReason && (
          <Notice kind="failure" title="Candor switched this webhook off">
            {disabledReason} Mend the endpoint or edit the address, send a test, and resume.
          </Notice>
        )}
        {status === 'ACTIVE' && failingSince && (
          <Notice kind="warning">
            Every attempt since {formatInstant(failingSince)} has failed. Candor keeps trying, and
            switches the webhook off after a day of that.
          </Notice>
        )}
        {previousSecretExpiresAt && (
          <Text size="sm" c="dimmed">
            The old secret signs too, until {formatInstant(previousSecretExpiresAt)}.
          </Text>
        )}
        <WebhookActions webhook={webhook} onChange={onChange} />
        <div>
          <FoldButton
            label="Delivery log"
            open={logOpen}
            onClick={() => void setSearch({ log: logOpen ? undefined : id, after: undefined })}
          />
        </div>
        {logOpen && <DeliveryLog id={id} sending={status === 'ACTIVE'} revision={revision} />}
      </Stack>
    </Panel>
  );
}
