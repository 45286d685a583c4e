import { List, Text } from '@mantine/core';
import type { FactFragment } from '../../api/generated.ts';
import { methodIn, PassedOver } from '../../finance/forecast-method.tsx';
import { Fold } from '../../ui/fold.tsx';
import { OutsideLink } from '../../ui/outside-link.tsx';
import classes from './decisions.module.css';

/** The rest are one click away, so that the card stays as tall as its neighbour. */
const POSTS_SHOWN = 3;

export function ForecastMethod({ facts }: { facts: FactFragment[] }) {
  const made = methodIn(facts);
  if (!made) return null;
  return (
    <div>
      <Text size="sm">
        <b>Method:</b> {made.method}
      </Text>
      <PassedOver reasons={made.passedOver} />
    </div>
  );
}

function PostList({ posts }: { posts: FactFragment[] }) {
  return (
    <List listStyleType="none" size="sm" spacing={6} className={classes.posts}>
      {posts.map(({ key, label, text, url }) => (
        <List.Item key={key}>
          <Text size="xs" c="dimmed">
            {label}
          </Text>
          <q>
            <OutsideLink url={url}>{text ?? ''}</OutsideLink>
          </q>
        </List.Item>
      ))}
    </List>
  );
}

/** The posts that the sentiment analyst read, each linked to its thread. */
export function Posts({ facts }: { facts: FactFragment[] }) {
  const posts = facts.filter(({ topic }) => topic === 'SENTIMENT');
  const shown = posts.filter(({ url }) => url !== null).slice(0, POSTS_SHOWN);
  const rest = posts.filter((post) => !shown.includes(post));
  return (
    <>
      {shown.length > 0 && <PostList posts={shown} />}
      {rest.length > 0 && (
        <Fold name="posts" label={`${shown.length > 0 ? 'More posts' : 'Posts'} (${rest.length})`}>
          <PostList posts={rest} />
        </Fold>
      )}
    </>
  );
}
