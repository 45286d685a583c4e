import { JournalPage } from '../features/journal/journal.tsx';

export default function Journal() {
  return <JournalPage />;
}
