import { RecordChoice } from '../features/track-record/record-choice.tsx';
import { RecordView } from '../features/track-record/record-view.tsx';
import { RECORDS, useRecordKind } from '../features/track-record/records.ts';
import { Loading } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';

export default function TrackRecord() {
  const record = useRecordKind();
  if (!record) return <Loading height={420} />;
  return (
    <Page
      title="Track record"
      lead={RECORDS[record].meaning}
      actions={<RecordChoice chosen={record} />}
    >
      <RecordView key={record} record={record} />
    </Page>
  );
}
