import { Button, Group, Progress, Text } from '@mantine/core';
import { useTradesImportProgressSubscription } from '../../api/generated.ts';
import { useAnnouncement } from '../../ui/announcer.tsx';
import { STAGES } from './import-words.ts';

export function ImportProgress({
  progressKey,
  onCancel,
}: {
  progressKey: string;
  onCancel?: () => void;
}) {
  const [{ data }] = useTradesImportProgressSubscription({ variables: { progressKey } });
  const progress = data?.tradesImportProgress;
  const words = progress ? STAGES[progress.stage] : 'Sending the file';
  const fraction = progress?.fraction ?? null;
  useAnnouncement(progress ? words : null);
  return (
    <div aria-busy>
      <Group justify="space-between" mih={30} mb={4}>
        <Text size="sm">{words}</Text>
        {onCancel && progress && progress.stage !== 'MATCHING' && (
          <Button variant="default" size="xs" onClick={onCancel}>
            Cancel
          </Button>
        )}
      </Group>
      <Progress aria-label={words} value={100 * (fraction ?? 1)} animated={fraction === null} />
    </div>
  );
}
