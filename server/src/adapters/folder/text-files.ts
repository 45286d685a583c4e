import type { Article, SocialPost } from '../../domain/news/article.ts';
import { webUrl } from '../../domain/text/outside-text.ts';
import { publicFrom } from '../tables/date-spellings.ts';
import { jsonRows } from './json-lines.ts';
import type { SavedFile } from './parsed-files.ts';
import type { Columns } from './rows.ts';

const NEWS_KEYS = {
  published_at: { kind: 'date', required: true, aliases: ['published', 'datetime', 'date'] },
  title: { kind: 'text', required: true, aliases: ['headline'] },
  source: { kind: 'text', aliases: ['publisher'] },
  url: { kind: 'text', aliases: ['link'] },
  text: { kind: 'text' },
} satisfies Columns<string>;

export function parseNewsFile(file: SavedFile, timeZone: string): Article[] {
  return jsonRows(file, NEWS_KEYS).map((row) => {
    const published = row.moment('published_at');
    return {
      title: row.text('title') ?? row.missing('title'),
      publisher: row.text('source'),
      url: webUrl(row.text('url')),
      publishedAt: published && publicFrom(published, timeZone),
      dateOnly: published?.instant === null,
      text: row.text('text'),
    };
  });
}

const SOCIAL_KEYS = {
  posted_at: { kind: 'date', required: true, aliases: ['publishedat', 'createdat', 'date'] },
  text: { kind: 'text', required: true },
  url: { kind: 'text', aliases: ['link'] },
} satisfies Columns<string>;

/** A post with no time belongs to no window, and is left out. */
export function parseSocialFile(file: SavedFile, timeZone: string): SocialPost[] {
  return jsonRows(file, SOCIAL_KEYS).flatMap((row) => {
    const text = row.text('text') ?? row.missing('text');
    const posted = row.moment('posted_at');
    if (!posted) return [];
    return [{ text, url: webUrl(row.text('url')), postedAt: publicFrom(posted, timeZone) }];
  });
}
