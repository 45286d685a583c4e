import { Code, Text } from '@mantine/core';
import type { WebhookDeliveryRowFragment } from '../../api/generated.ts';
import { formatInstant } from '../../finance/dates.ts';
import { Quantity } from '../../finance/numbers.tsx';
import { Dialog } from '../../ui/dialog.tsx';

interface Props {
  delivery: WebhookDeliveryRowFragment;
  onClose: () => void;
}

export function DeliveryDialog({ delivery, onClose }: Props) {
  const { id, type, text, payload, attemptedAt, durationMs } = delivery;
  return (
    <Dialog title={type} size="lg" onClose={onClose}>
      <Text size="sm">{text}</Text>
      {attemptedAt && (
        <Text size="sm" c="dimmed">
          Last tried {formatInstant(attemptedAt)}, taking{' '}
          <Quantity value={durationMs} suffix=" ms" />.
        </Text>
      )}
      <Code block style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
        {`webhook-id: ${id}\n\n${JSON.stringify(JSON.parse(payload), null, 2)}`}
      </Code>
    </Dialog>
  );
}
