import { CoachChat } from '../features/chat/coach-chat.tsx';
import { Page } from '../ui/page.tsx';

export default function Chat() {
  return (
    <Page title="Chat" lead="The coach answers from your own trades, habits and positions.">
      <CoachChat />
    </Page>
  );
}
