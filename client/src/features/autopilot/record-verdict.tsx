import { Group, Stack, Text, Title } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { useDesk } from '../../api/desk.ts';
import { useFeedRevision } from '../../api/feed.tsx';
import { useAutopilotRecordQuery } from '../../api/generated.ts';
import { useRefresh } from '../../api/refresh.ts';
import { VERDICTS } from '../../finance/track-record/words.ts';
import { Loaded } from '../../ui/loaded.tsx';
import { Tag } from '../../ui/tag.tsx';

const NAMES = { REAL: 'real', PRACTICE: 'practice', SIMULATED: 'simulated' };

/** Of the record that the autopilot's calls would go into. */
export function RecordVerdict({ simulated }: { simulated: boolean }) {
  const { practice } = useDesk();
  const record = simulated ? 'SIMULATED' : practice ? 'PRACTICE' : 'REAL';
  const query = useRefresh(
    useAutopilotRecordQuery({ variables: { record } }),
    useFeedRevision('CALL'),
  );
  return (
    <Loaded query={query} what="the track record" height={96}>
      {({ trackRecord: { statistics } }) => (
        <Stack gap={6}>
          <Group gap="xs">
            <Title order={3}>Is the desk any good?</Title>
            <Tag {...VERDICTS[statistics.verdict]} />
          </Group>
          <Text size="sm">
            {statistics.answer} {simulated && 'Demo prices say nothing of real ones.'}
          </Text>
          <Text size="sm">
            <Link to="/track-record" search={{ record }}>
              See the {NAMES[record]} track record
            </Link>
          </Text>
        </Stack>
      )}
    </Loaded>
  );
}
