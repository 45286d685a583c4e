import { Button } from '@mantine/core';
import { IconWebhook } from '@tabler/icons-react';
import { useReducer, useState } from 'react';
import { useWebhooksQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useTicks } from '../../api/ticks.ts';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { WebhookCard } from './webhook-card.tsx';
import { WebhookDialog } from './webhook-dialog.tsx';
import { REFRESH_MS } from './words.ts';

export function WebhookList() {
  const [adding, setAdding] = useState(false);
  const [changes, onChange] = useReducer((count: number) => count + 1, 0);
  const revision = changes + useTicks(REFRESH_MS);
  const query = useRefresh(useWebhooksQuery(), revision);
  return (
    <>
      <Button mr="auto" onClick={() => setAdding(true)}>
        New webhook
      </Button>
      <Loaded query={query} what="your webhooks">
        {({ webhooks }) =>
          webhooks.length === 0 ? (
            <Panel title="Your webhooks" untitled>
              <Empty icon={IconWebhook} title="No webhook yet">
                Add one to hear in Slack, Discord, Mattermost or ntfy when a stop is hit or an order
                fills, or to send signed events to a program of your own.
              </Empty>
            </Panel>
          ) : (
            webhooks.map((webhook) => (
              <WebhookCard
                key={webhook.id}
                webhook={webhook}
                revision={revision}
                onChange={onChange}
              />
            ))
          )
        }
      </Loaded>
      {adding && <WebhookDialog onSaved={onChange} onClose={() => setAdding(false)} />}
    </>
  );
}
