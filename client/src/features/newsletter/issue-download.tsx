import { Button, Group, SegmentedControl, Stack, Text, TextInput } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import { useClient } from 'urql';
import { errorText } from '../../api/error-text.ts';
import {
  NewsletterIssueDocument,
  type NewsletterFormat,
  type NewsletterIssueQuery,
  type NewsletterIssueQueryVariables,
  type NewsletterPeriod,
} from '../../api/generated.ts';
import { UNCACHED } from '../../api/uncached.ts';
import { DownloadButton } from '../../ui/download-button.tsx';
import { download } from '../../ui/download.ts';
import { choicesOf } from '../../ui/filter-control.tsx';
import { PopUp } from '../../ui/pop-up.tsx';

const PERIODS = choicesOf<NewsletterPeriod>({ DAY: 'One day', WEEK: 'Its week' });
const FORMATS = choicesOf<NewsletterFormat>({ HTML: 'HTML', MARKDOWN: 'Markdown' });

function IssueForm({ latestDay }: { latestDay: string }) {
  const client = useClient();
  const [period, setPeriod] = useState<NewsletterPeriod>('WEEK');
  const [date, setDate] = useState(latestDay);

  async function save(format: NewsletterFormat) {
    if (date === '') throw new Error('Choose a day.');
    const { data, error } = await client
      .query<NewsletterIssueQuery, NewsletterIssueQueryVariables>(
        NewsletterIssueDocument,
        { period, format, date },
        UNCACHED,
      )
      .toPromise();
    if (error || !data) throw new Error(errorText(error));
    const { fileName, mediaType, text, cardCount } = data.newsletterIssue;
    if (cardCount === 0) throw new Error(`That ${period.toLowerCase()} has no unusual move.`);
    download(fileName, mediaType, text);
    return null;
  }

  return (
    <Stack gap="sm">
      <TextInput
        type="date"
        label="Day"
        value={date}
        onChange={({ currentTarget }) => setDate(currentTarget.value)}
      />
      <SegmentedControl aria-label="Period" data={PERIODS} value={period} onChange={setPeriod} />
      <Text size="xs" c="dimmed">
        The file has every card of that time, with your positions and coaching.
      </Text>
      <Group gap="xs">
        {FORMATS.map(({ value, label }) => (
          <DownloadButton key={value} label={label} name="the issue" save={() => save(value)} />
        ))}
      </Group>
    </Stack>
  );
}

const opener = (toggle: () => void) => (
  <Button variant="default" leftSection={<IconDownload size={16} aria-hidden />} onClick={toggle}>
    Download
  </Button>
);

export function IssueDownload({ latestDay }: { latestDay: string }) {
  return (
    <PopUp opener={opener} width={280} position="bottom-end">
      <IssueForm latestDay={latestDay} />
    </PopUp>
  );
}
