import { z } from 'zod';
import type { Article } from '../../domain/news/article.ts';
import { keptArticle } from '../../domain/news/kept-article.ts';
import type { Topic } from '../market/topics.ts';

const schema = z.array(keptArticle);

/** Topics of one name rest together. */
export function articlesTopic(name: string, lifetimeMs: number): Topic<Article[]> {
  return { name, lifetimeMs, schema };
}
