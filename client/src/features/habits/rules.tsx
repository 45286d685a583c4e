import { NativeSelect } from '@mantine/core';
import { useState } from 'react';
import { Needs } from '../../api/access.tsx';
import {
  useTraderRulesUpdateMutation,
  type PreferencesUpdateInput,
  type TraderRulesFragment,
} from '../../api/generated.ts';
import { refusalIn } from '../../api/refusal.ts';
import { zoneChoices } from '../../finance/dates.ts';
import { counted } from '../../finance/vocabulary.ts';
import { announce } from '../../ui/announcer.tsx';
import { BusyButton } from '../../ui/busy-button.tsx';
import { Editable } from '../../ui/editable.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import classes from './habits.module.css';

const COOL_OFF_MINUTES = [5, 15, 30, 60, 120, 240, 1440, 4320, 10_080];

function lengthOf(minutes: number): string {
  if (minutes % 1440 === 0) return counted(minutes / 1440, 'day');
  return minutes % 60 === 0 ? counted(minutes / 60, 'hour') : counted(minutes, 'minute');
}

export function Rules({ rules }: { rules: TraderRulesFragment }) {
  const [{ fetching }, update] = useTraderRulesUpdateMutation();
  const [changes, setChanges] = useState<PreferencesUpdateInput>({});
  const [outcome, setOutcome] = useState<{ failed: boolean; text: string } | null>(null);
  const { timeZone, coolOffMinutes } = { ...rules, ...changes };
  // The API takes any length, which this list must then offer too.
  const lengths = new Set(
    [...COOL_OFF_MINUTES, rules.coolOffMinutes ?? 5].toSorted((one, other) => one - other),
  );

  function change(changed: PreferencesUpdateInput) {
    setChanges({ ...changes, ...changed });
    setOutcome(null);
  }

  async function save() {
    const refusal = refusalIn(await update({ input: changes }));
    const text = refusal ?? 'Your rules were saved.';
    setOutcome({ failed: refusal !== null, text });
    announce(text);
  }

  return (
    <Panel title="Your rules">
      <Editable scope="JOURNAL">
        <div className={classes.halves}>
          <NativeSelect
            label="Cool-off after a loss"
            description="Paper buys are refused for this long after any loss. Without it, the coach only advises."
            inputWrapperOrder={['label', 'input', 'description']}
            data={[
              { value: '', label: 'None' },
              ...[...lengths].map((minutes) => ({
                value: String(minutes),
                label: lengthOf(minutes),
              })),
            ]}
            value={coolOffMinutes ?? ''}
            onChange={({ currentTarget }) =>
              change({ coolOffMinutes: Number(currentTarget.value) || null })
            }
          />
          <NativeSelect
            label="Time zone"
            description={`For times in the journal, results by hour, and later files that state none.${rules.timeZoneChosen ? '' : ' Until you choose, it is the server’s.'}`}
            inputWrapperOrder={['label', 'input', 'description']}
            data={zoneChoices(rules.timeZone)}
            value={timeZone ?? rules.timeZone}
            onChange={({ currentTarget }) => change({ timeZone: currentTarget.value })}
          />
        </div>
      </Editable>
      <Needs scope="JOURNAL">
        <div className={classes.save}>
          <BusyButton busy={fetching} onClick={() => void save()}>
            Save the rules
          </BusyButton>
          {outcome?.failed ? <Notice kind="failure">{outcome.text}</Notice> : outcome?.text}
        </div>
      </Needs>
    </Panel>
  );
}
