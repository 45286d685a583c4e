import { useModelSetupQuery } from '../api/generated.ts';
import { useRefresh } from '../api/refresh.ts';
import { useKept } from '../api/use-kept.ts';
import { ModelSetup } from '../features/settings/model-setup.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';

export default function Setup() {
  const query = useKept(useRefresh(useModelSetupQuery()));
  return (
    <Page title="Set up a model" lead="Nothing changes until you save, and no restart is needed.">
      <Loaded query={query} what="the providers">
        {(setup) => <ModelSetup setup={setup} />}
      </Loaded>
    </Page>
  );
}
