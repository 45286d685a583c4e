import { useCounter } from '@mantine/hooks';
import { KeyDialog } from '../features/api-keys/key-dialog.tsx';
import { KeyList } from '../features/api-keys/key-list.tsx';
import { DialogButton } from '../ui/dialog-button.tsx';
import { Page } from '../ui/page.tsx';

export default function Keys() {
  const [changes, { increment: onChange }] = useCounter();
  const add = (
    <DialogButton
      label="New key"
      renderDialog={(close) => <KeyDialog onMade={onChange} onClose={close} />}
    />
  );
  return (
    <Page title="API keys" lead="For your own programs, over GraphQL or MCP." actions={add}>
      <KeyList changes={changes} />
    </Page>
  );
}
