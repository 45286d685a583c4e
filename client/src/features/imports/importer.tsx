import { Box, Stack } from '@mantine/core';
import { useDidUpdate } from '@mantine/hooks';
import { useRef } from 'react';
import { Panel } from '../../ui/panel.tsx';
import { DraftPanel } from './draft-panel.tsx';
import { FileDrop } from './file-drop.tsx';
import { PastImports } from './past-imports.tsx';
import { ReportPanel } from './report-panel.tsx';
import { SampleOffer } from './sample-offer.tsx';
import { useImport } from './use-import.ts';

export function Importer() {
  const { draft, report, choose, change, run, cancel, clear, forget } = useImport();
  // Each step replaces the button that led to it, which would drop the keyboard's focus.
  const step = useRef<HTMLDivElement>(null);
  useDidUpdate(
    () => step.current?.focus({ preventScroll: true }),
    [draft?.file, draft?.work?.kind === 'import', report],
  );
  return (
    <>
      <Box ref={step} tabIndex={-1} style={{ outline: 'none' }}>
        {draft && (
          <DraftPanel
            draft={draft}
            onChange={change}
            onImport={run}
            onCancel={cancel}
            onClear={clear}
          />
        )}
        {report && <ReportPanel report={report} onClear={clear} />}
        {!draft && !report && (
          <Panel title="Choose a file" untitled>
            <Stack gap="md">
              <FileDrop onFile={(file) => void choose(file)} />
              <SampleOffer onFile={(file) => void choose(file, true)} />
            </Stack>
          </Panel>
        )}
      </Box>
      <PastImports onUndone={forget} />
    </>
  );
}
