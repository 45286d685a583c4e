import type { Reach } from '../../domain/webhooks/addresses.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Desk } from '../desk.ts';

export type WebhookDesk = Pick<
  Desk,
  'prisma' | 'events' | 'settings' | 'webhookSender' | 'clock' | 'practice' | 'logger'
>;

export const reachOf = (settings: Settings): Reach => ({
  offline: settings.get(FIELDS.offline),
  allowPrivate: settings.get(FIELDS.webhookAllowPrivate),
});
