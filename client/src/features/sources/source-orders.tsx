import { Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { SourcesQuery, SourceStatusFragment } from '../../api/generated.ts';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { NEEDS, ORDER_NOTES, STATES } from './source-words.ts';
import classes from './sources.module.css';

function Place({ source: { key, name, state } }: { source: SourceStatusFragment }) {
  const { label, tone } = STATES[state];
  const ready = state === 'WORKING' || state === 'UNTRIED';
  return (
    <li>
      <Link to="/sources" hash={key} replace>
        <Tag tone={tone} label={ready ? name : `${name} · ${label.toLowerCase()}`} />
      </Link>
    </li>
  );
}

export function SourceOrders({ sources, sourceOrders }: SourcesQuery) {
  return (
    <Panel
      title="Who is asked, in order"
      hint="A source without its key is skipped, and one that fails is followed by the next."
    >
      <dl className={classes.orders}>
        {sourceOrders.map(({ need, sourceKeys }) => (
          <div key={need}>
            <Text component="dt" size="sm" fw={620}>
              {NEEDS[need]}
            </Text>
            <dd>
              <ol>
                {sourceKeys
                  .flatMap((key) => sources.filter((source) => source.key === key))
                  .map((source) => (
                    <Place key={source.key} source={source} />
                  ))}
                {need === 'FORECAST' && (
                  <li>
                    <Tag tone="gain" label="The local trend" />
                  </li>
                )}
              </ol>
              {ORDER_NOTES[need] && (
                <Text size="xs" c="dimmed">
                  {ORDER_NOTES[need]}
                </Text>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}
