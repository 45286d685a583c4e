import { Grid, Stack, Text } from '@mantine/core';
import { Link, useSearch } from '@tanstack/react-router';
import { Needs, useMay } from '../../api/access.tsx';
import { useFeedRevision } from '../../api/feed.tsx';
import { usePersonaListQuery, type PersonaDetailFragment } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { personaTone } from '../../finance/personas.ts';
import { Loaded, Loading } from '../../ui/loaded.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tag } from '../../ui/tag.tsx';
import { PersonaEditor } from './persona-editor.tsx';
import { PersonaPreview } from './persona-preview.tsx';
import classes from './personas.module.css';

/** In the address, in place of a key. */
export const NEW_PERSONA = 'new';

function kindOf({ builtIn, archived, parodyOf }: PersonaDetailFragment): string {
  const origin = builtIn ? 'Built in' : 'Your own';
  return [origin, parodyOf && 'parody', archived && 'archived'].filter(Boolean).join(' · ');
}

function PersonaList({ personas, chosen }: { personas: PersonaDetailFragment[]; chosen?: string }) {
  return (
    <Panel title="All personas" untitled>
      <ul className={classes.list}>
        {personas
          .toSorted((one, other) => Number(one.archived) - Number(other.archived))
          .map((persona) => (
            <li key={persona.key}>
              <Link
                to="/personas"
                search={(now) => ({ ...now, persona: persona.key })}
                className={classes.choice}
                data-chosen={persona.key === chosen || undefined}
              >
                <Tag
                  label={persona.name}
                  tone={persona.archived ? 'neutral' : personaTone(persona.key)}
                />
                <Text size="xs" mt={2}>
                  {kindOf(persona)}
                </Text>
              </Link>
            </li>
          ))}
      </ul>
    </Panel>
  );
}

function ReadOnly({ persona }: { persona: PersonaDetailFragment }) {
  const { key, name, voice, parodyOf, builtIn } = persona;
  return (
    <>
      <Panel
        title={name}
        hint={builtIn ? 'Built in, so it cannot be changed.' : 'A manager can change it.'}
      >
        <Text size="sm">{voice}</Text>
        {parodyOf && (
          <Text size="sm" c="dimmed" mt="xs">
            Every post says “Parody, not {parodyOf}.”
          </Text>
        )}
      </Panel>
      <Needs scope="NEWSROOM">
        <PersonaPreview of={{ key }} />
      </Needs>
    </>
  );
}

export function Personas() {
  const { persona: asked } = useSearch({ from: '/personas' });
  const query = useRefresh(usePersonaListQuery(), useFeedRevision('NEWSROOM'));
  const [{ fetching, stale }] = query;
  const mayEdit = useMay('NEWSROOM');

  function detail(persona: PersonaDetailFragment | undefined) {
    if (mayEdit && asked === NEW_PERSONA) return <PersonaEditor key={NEW_PERSONA} />;
    if (persona && (persona.builtIn || !mayEdit))
      return <ReadOnly key={persona.key} persona={persona} />;
    if (persona) return <PersonaEditor key={persona.key} persona={persona} />;
    return fetching || stale ? (
      <Loading />
    ) : (
      <Notice>There is no such persona. Choose one from the list.</Notice>
    );
  }

  return (
    <Loaded query={query} what="the personas" height={320}>
      {({ personas }) => {
        const chosen = personas.find(({ key }) => key === (asked ?? key));
        return (
          <Grid>
            <Grid.Col span={{ base: 12, md: 3 }}>
              <PersonaList personas={personas} chosen={chosen?.key} />
            </Grid.Col>
            <Grid.Col span={{ base: 12, md: 9 }}>
              <Stack gap="md">{detail(chosen)}</Stack>
            </Grid.Col>
          </Grid>
        );
      }}
    </Loaded>
  );
}
