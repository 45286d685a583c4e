import { Button, Group, Stack } from '@mantine/core';
import { useState } from 'react';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ColumnMapping } from './column-mapping.tsx';
import { FirstTrades } from './first-trades.tsx';
import { ImportChoices } from './import-choices.tsx';
import { ImportCounts, readingText } from './import-counts.tsx';
import { ImportProgress } from './import-progress.tsx';
import { tradesText } from './import-words.ts';
import classes from './imports.module.css';
import { SkippedRows } from './skipped-rows.tsx';
import type { Choices, Draft } from './use-import.ts';

interface Props {
  draft: Draft;
  onChange: (choices: Choices) => void;
  onImport: () => void;
  onCancel: () => void;
  onClear: () => void;
}

export function DraftPanel({ draft, onChange, onImport, onCancel, onClear }: Props) {
  const { file, choices, preview, work, problem } = draft;
  const [adjusting, setAdjusting] = useState(false);
  const importing = work?.kind === 'import';
  const settled = preview && !preview.question;
  const empty = settled && preview.added + preview.duplicates === 0;
  const mapping =
    adjusting || empty || preview?.question?.about === 'COLUMNS' || Boolean(choices.columns);
  const another = (
    <Button variant="default" size="xs" onClick={onClear}>
      Choose another file
    </Button>
  );
  return (
    <Panel
      title={importing ? 'Importing' : 'Preview'}
      hint={
        <span className={classes.text}>
          {preview ? `${file.name} · ${readingText(preview)}` : file.name}
        </span>
      }
      aside={!importing && another}
    >
      <Stack gap="md">
        {problem && (
          <Notice kind="failure" title="Not imported">
            {problem}
          </Notice>
        )}
        {preview && !importing && (
          <>
            {preview.question ? (
              <Notice kind="caution" title="The file leaves something open">
                {preview.question.message}
              </Notice>
            ) : (
              <ImportCounts {...preview} />
            )}
            {empty && (
              <Notice kind="caution" title="No trade was found">
                See why its rows were skipped. If it does hold trades, say which column is which.
              </Notice>
            )}
            {mapping && (
              <ColumnMapping
                {...preview}
                columns={choices.columns ?? preview.columns}
                onChange={(columns) => onChange({ columns })}
              />
            )}
            <ImportChoices
              preview={preview}
              choices={choices}
              all={adjusting}
              onChange={onChange}
            />
            <Group gap="xs">
              {preview.question?.about === 'COLUMNS' && !choices.columns && (
                <Button
                  onClick={() =>
                    onChange({
                      columns: preview.columns.map(({ role, column }) => ({ role, column })),
                    })
                  }
                >
                  Use these columns
                </Button>
              )}
              <Button disabled={!settled || empty} onClick={onImport}>
                {settled && !work && preview.added > 0
                  ? `Import ${tradesText(preview.added)}`
                  : 'Import'}
              </Button>
              <Button
                variant="default"
                aria-expanded={adjusting}
                onClick={() => setAdjusting(!adjusting)}
              >
                Columns and formats
              </Button>
            </Group>
          </>
        )}
        {work && (
          <ImportProgress
            key={work.key}
            progressKey={work.key}
            onCancel={importing ? onCancel : undefined}
          />
        )}
        {preview && !importing && (
          <>
            <FirstTrades trades={preview.firstTrades} />
            <SkippedRows {...preview} />
          </>
        )}
      </Stack>
    </Panel>
  );
}
