import { KeyList } from '../features/api-keys/key-list.tsx';
import { Page } from '../ui/page.tsx';

export default function Keys() {
  return (
    <Page title="API keys" lead="For your own programs, over GraphQL or MCP.">
      <KeyList />
    </Page>
  );
}
