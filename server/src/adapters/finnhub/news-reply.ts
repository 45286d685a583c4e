import { z } from 'zod';
import type { Article } from '../../domain/news/article.ts';
import { entriesOf, vendorText } from '../../domain/news/vendor-text.ts';
import { SECOND_MS } from '../../domain/time/instant.ts';

export const companyNewsReply = entriesOf(
  z
    .object({
      headline: vendorText.title,
      datetime: z.number(),
      source: vendorText.label,
      url: vendorText.url,
      summary: vendorText.summary,
      category: vendorText.label,
    })
    .transform(({ headline, datetime, source, ...rest }): Article => ({
      ...rest,
      title: headline,
      publisher: source ?? null,
      publishedAt: datetime > 0 ? datetime * SECOND_MS : null,
      dateOnly: false,
      text: null,
    })),
);
