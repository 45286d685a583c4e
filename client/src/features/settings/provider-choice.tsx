import { Radio, SimpleGrid, Text } from '@mantine/core';
import type { ProviderFragment } from '../../api/generated.ts';
import classes from './settings.module.css';

const OTHER: ProviderFragment = {
  key: 'other',
  name: 'Another',
  about: 'Any OpenAI-compatible endpoint, such as vLLM or LM Studio.',
  baseUrl: '',
  keyUrl: null,
  model: null,
  limits: null,
};

interface Props {
  presets: ProviderFragment[];
  chosen: ProviderFragment | undefined;
  onChoose: (provider: ProviderFragment) => void;
}

export function ProviderChoice({ presets, chosen, onChoose }: Props) {
  const providers = [...presets, OTHER];
  return (
    <Radio.Group
      aria-label="Provider"
      value={chosen?.key ?? null}
      onChange={(key) =>
        key !== chosen?.key && onChoose(providers.find((one) => one.key === key) ?? OTHER)
      }
    >
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs">
        {providers.map(({ key, name, about }) => (
          <Radio.Card key={key} value={key} className={classes.provider}>
            <Text component="span" size="sm" fw={620}>
              {name}
            </Text>{' '}
            <Text component="span" size="xs" c="dimmed">
              {about}
            </Text>
          </Radio.Card>
        ))}
      </SimpleGrid>
    </Radio.Group>
  );
}
