import { Newsroom } from '../features/newsroom/newsroom.tsx';
import { Page } from '../ui/page.tsx';

export default function NewsroomPage() {
  return (
    <Page title="Newsroom" lead="Find unusual moves, and have posts about them waiting for review.">
      <Newsroom />
    </Page>
  );
}
