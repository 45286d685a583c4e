import { Group, Text } from '@mantine/core';
import { useClient } from 'urql';
import { errorText } from '../../api/error-text.ts';
import {
  DecisionExportDocument,
  type DecisionExportQuery,
  type DecisionExportQueryVariables,
} from '../../api/generated.ts';
import { UNCACHED } from '../../api/uncached.ts';
import { DownloadButton } from '../../ui/download-button.tsx';
import { download } from '../../ui/download.ts';
import { Panel } from '../../ui/panel.tsx';

const FORMATS = [
  { format: 'MARKDOWN', label: 'Markdown', ending: 'md', mediaType: 'text/markdown' },
  { format: 'JSON', label: 'JSON', ending: 'json', mediaType: 'application/json' },
] as const;

export function DecisionExport({ decisionId: id }: { decisionId: string }) {
  const client = useClient();

  async function save({ format, ending, mediaType }: (typeof FORMATS)[number]) {
    const { data, error } = await client
      .query<DecisionExportQuery, DecisionExportQueryVariables>(
        DecisionExportDocument,
        { id, format },
        UNCACHED,
      )
      .toPromise();
    if (error || !data) throw new Error(errorText(error));
    if (data.node?.__typename !== 'Decision') throw new Error('This decision no longer exists.');
    const { instrument, priceDate, export: text } = data.node;
    download(`candor-${instrument.symbol}-${priceDate}.${ending}`, mediaType, text);
    return null;
  }

  return (
    <Panel title="Export" untitled>
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed">
          Keep this decision as a file, with its reports and facts.
        </Text>
        <Group gap="xs">
          {FORMATS.map((row) => (
            <DownloadButton
              key={row.format}
              label={row.label}
              name="the decision"
              save={() => save(row)}
            />
          ))}
        </Group>
      </Group>
    </Panel>
  );
}
