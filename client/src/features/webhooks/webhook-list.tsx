import { IconWebhook } from '@tabler/icons-react';
import { useWebhooksQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { useTicks } from '../../api/ticks.ts';
import { Empty } from '../../ui/empty.tsx';
import { Loaded } from '../../ui/loaded.tsx';
import { Panel } from '../../ui/panel.tsx';
import { WebhookCard } from './webhook-card.tsx';

/** Sending makes no event of its own, so the page asks again. */
const REREAD_MS = 3000;

export function WebhookList({ changes, onChange }: { changes: number; onChange: () => void }) {
  const revision = changes + useTicks(REREAD_MS);
  const query = useRefresh(useWebhooksQuery(), revision);
  return (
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
  );
}
