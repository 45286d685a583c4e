import { IconCircleCheck } from '@tabler/icons-react';
import { useState } from 'react';
import type { ModelSetupQuery, ProviderFragment } from '../../api/generated.ts';
import { Empty } from '../../ui/empty.tsx';
import { LinkButton } from '../../ui/link-button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { ProviderChoice } from './provider-choice.tsx';
import type { Choices } from './setup-changes.ts';
import { SetupSteps } from './setup-steps.tsx';

/** With no key, since one typed for another provider must not follow. */
const startingFrom = (provider: ProviderFragment): Choices => ({
  provider,
  baseUrl: provider.baseUrl,
  apiKey: '',
  model: provider.model ?? '',
  limited: true,
});

function Done({ model }: { model: string }) {
  const actions = (
    <>
      <LinkButton to="/">Go to Today</LinkButton>
      <LinkButton to="/settings" variant="default">
        All settings
      </LinkButton>
    </>
  );
  return (
    <Panel title="The model is set" untitled>
      <Empty icon={IconCircleCheck} title="The model is set" action={actions}>
        The next run uses {model}, in every role that has no model of its own.
      </Empty>
    </Panel>
  );
}

export function ModelSetup({ setup }: { setup: ModelSetupQuery }) {
  const [choices, setChoices] = useState<Choices | null>(null);
  const [savedModel, setSavedModel] = useState<string | null>(null);
  if (!setup.settings.canChange) return <Notice>Only the owner can set up a model.</Notice>;
  if (savedModel !== null) return <Done model={savedModel} />;

  function finish(model: string): void {
    setSavedModel(model);
    setChoices(null);
    document.querySelector('h1')?.focus();
  }

  return (
    <>
      <Panel title="1. Choose a provider">
        <ProviderChoice
          presets={setup.modelPresets}
          chosen={choices?.provider}
          onChoose={(provider) => setChoices(startingFrom(provider))}
        />
      </Panel>
      {choices && (
        <SetupSteps
          key={choices.provider.key}
          setup={setup}
          choices={choices}
          onChange={(change) =>
            setChoices((now) => (now?.provider === choices.provider ? { ...now, ...change } : now))
          }
          onSaved={() => finish(choices.model)}
        />
      )}
    </>
  );
}
