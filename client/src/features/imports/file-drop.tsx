import { Button, FileButton } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconFileImport } from '@tabler/icons-react';
import { useState } from 'react';
import { Empty } from '../../ui/empty.tsx';
import classes from './imports.module.css';

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise open. */
export function FileDrop({ onFile }: { onFile: (file: File) => void }) {
  const [over, setOver] = useState(false);
  useWindowEvent('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setOver(true);
  });
  useWindowEvent('dragleave', () => setOver(false));
  useWindowEvent('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    setOver(false);
    onFile(file);
  });
  return (
    <div className={classes.drop} data-over={over || undefined}>
      <Empty
        icon={IconFileImport}
        title="Drop a CSV or XLSX file here"
        action={
          <FileButton accept=".csv,.tsv,.txt,.xlsx" onChange={(file) => file && onFile(file)}>
            {(props) => <Button {...props}>Choose a file</Button>}
          </FileButton>
        }
      >
        Your broker’s export, or any table with a date, a symbol, a quantity and a price. You see
        what it holds before anything is added.
      </Empty>
    </div>
  );
}
