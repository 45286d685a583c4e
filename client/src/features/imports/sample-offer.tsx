import { Group, Text } from '@mantine/core';
import { useState } from 'react';
import { useClient } from 'urql';
import { errorText } from '../../api/error-text.ts';
import { ImportSampleDocument, type ImportSampleQuery } from '../../api/generated.ts';
import { UNCACHED } from '../../api/uncached.ts';
import { BusyButton } from '../../ui/busy-button.tsx';
import { DownloadButton } from '../../ui/download-button.tsx';
import { download } from '../../ui/download.ts';
import { Notice } from '../../ui/notice.tsx';

export function SampleOffer({ onFile }: { onFile: (file: File) => void }) {
  const client = useClient();
  const [state, setState] = useState<{ busy: boolean; problem?: string }>({ busy: false });
  const read = () =>
    client.query<ImportSampleQuery>(ImportSampleDocument, {}, UNCACHED).toPromise();

  async function tryIt() {
    setState({ busy: true });
    const { data, error } = await read();
    if (!data) return setState({ busy: false, problem: errorText(error) });
    onFile(new File([data.sampleTradesFile.text], data.sampleTradesFile.name));
  }

  async function save() {
    const { data, error } = await read();
    if (!data) throw new Error(errorText(error));
    download(data.sampleTradesFile.name, 'text/csv', data.sampleTradesFile.text);
    return null;
  }

  return (
    <>
      <Group justify="space-between" gap="xs">
        <Text size="sm" c="dimmed">
          No file at hand? The sample is a made-up trader on demo symbols, with habits to find. You
          can undo it.
        </Text>
        <Group gap="xs">
          <BusyButton busy={state.busy} onClick={() => void tryIt()}>
            Try the sample
          </BusyButton>
          <DownloadButton label="CSV" name="the sample" save={save} />
        </Group>
      </Group>
      {state.problem && <Notice kind="failure">{state.problem}</Notice>}
    </>
  );
}
