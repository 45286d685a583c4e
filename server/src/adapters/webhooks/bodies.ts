import type { Message } from '../../domain/webhooks/message.ts';
import type { WebhookFormat } from '../../domain/webhooks/webhook.ts';

export interface Body {
  headers: Record<string, string>;
  content: string;
}

const ZERO_WIDTH_SPACE = '\u200B';
const DISCORD_SUPPRESS_EMBEDS = 1 << 2;

/** Parts @mentions, :emoji: and addresses with an invisible space, so that no tool acts on them. */
const inert = (text: string) =>
  text.replaceAll(/@|:(?=[^\s\d])|www(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);

/** Slack and Mattermost read `<…>` as a link or a mention. */
const withEntities = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

const withoutMarkdown = (text: string) => text.replaceAll(/[\\`*_~|[\]#$]/g, '\\$&');

const lines = (text: string, link: string | null) => (link === null ? text : `${text}\n${link}`);

const json = (content: string): Body => ({
  headers: { 'content-type': 'application/json' },
  content,
});

/** The sentence may quote a vendor, a model or a user. Only the link is Candor's own. */
export const BODIES: Record<WebhookFormat, (message: Message) => Body> = {
  JSON: ({ payload }) => json(payload),
  SLACK: ({ text, link }) =>
    json(
      JSON.stringify({
        text: lines(withEntities(inert(text)), link),
        mrkdwn: false,
        unfurl_links: false,
      }),
    ),
  // It takes Slack's form, but ignores `mrkdwn` and always looks for mentions.
  MATTERMOST: ({ text, link }) =>
    json(JSON.stringify({ text: lines(withEntities(withoutMarkdown(inert(text))), link) })),
  DISCORD: ({ text, link }) =>
    json(
      JSON.stringify({
        content: lines(withoutMarkdown(inert(text)).replaceAll('<', '\\<'), link),
        allowed_mentions: { parse: [] },
        flags: DISCORD_SUPPRESS_EMBEDS,
      }),
    ),
  // The two extra headers are ntfy's.
  TEXT: ({ text, link }) => ({
    headers: {
      'content-type': 'text/plain; charset=utf-8',
      title: 'Candor',
      ...(link !== null && { click: link }),
    },
    content: lines(inert(text), link),
  }),
};
