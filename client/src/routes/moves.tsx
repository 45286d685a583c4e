import { MovesCsv, MoveTable } from '../features/moves/move-table.tsx';
import { SymbolFilter } from '../finance/symbol-filter.tsx';
import { Page } from '../ui/page.tsx';
import { Panel } from '../ui/panel.tsx';

export default function Moves() {
  return (
    <Page
      title="Moves"
      lead="Unusual days that a scan found or someone had explained, the latest found first."
      actions={
        <>
          <SymbolFilter />
          <MovesCsv />
        </>
      }
    >
      <Panel title="Explained moves" untitled>
        <MoveTable />
      </Panel>
    </Page>
  );
}
