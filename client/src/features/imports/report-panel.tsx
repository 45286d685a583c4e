import { Button, Group, Stack } from '@mantine/core';
import type { ImportReportFragment } from '../../api/generated.ts';
import { LinkButton } from '../../ui/link-button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ImportCounts, readingText } from './import-counts.tsx';
import classes from './imports.module.css';
import { SkippedRows } from './skipped-rows.tsx';

export function ReportPanel({
  report,
  onClear,
}: {
  report: ImportReportFragment;
  onClear: () => void;
}) {
  return (
    <Panel
      title="Imported"
      hint={<span className={classes.text}>{`${report.fileName} · ${readingText(report)}`}</span>}
    >
      <Stack gap="md">
        <ImportCounts {...report} />
        <Group gap="xs">
          <LinkButton to="/profile">See your habits</LinkButton>
          <Button variant="default" onClick={onClear}>
            Import another file
          </Button>
        </Group>
        <SkippedRows {...report} />
      </Stack>
    </Panel>
  );
}
