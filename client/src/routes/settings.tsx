import { useSettingsPageQuery } from '../api/generated.ts';
import { useRefresh } from '../api/refresh.ts';
import { useKept } from '../api/use-kept.ts';
import { SettingsEditor } from '../features/settings/settings-editor.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';

export default function Settings() {
  const query = useKept(useRefresh(useSettingsPageQuery()));
  const setUp = query[0].data?.settings.canChange && (
    <LinkButton to="/setup" variant="default" size="xs">
      Set up a model
    </LinkButton>
  );
  return (
    <Page
      title="Settings"
      lead="What you save here applies at once. It beats the environment, which beats the default."
      actions={setUp}
    >
      <Loaded query={query} what="the settings" height={420}>
        {(data) => <SettingsEditor {...data} />}
      </Loaded>
    </Page>
  );
}
