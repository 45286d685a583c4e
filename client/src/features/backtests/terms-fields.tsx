import { NativeSelect, SimpleGrid, Switch, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useDesk } from '../../api/desk.ts';
import { DEPTHS, OUTLOOKS } from '../../finance/vocabulary.ts';
import { choicesOf } from '../../ui/filter-control.tsx';
import { costProblem, type BacktestFormState } from './use-backtest-form.ts';
import { STEPS } from './words.ts';

function Choice<Value extends string>(props: {
  label: string;
  names: Record<Value, string>;
  value: Value;
  unavailable?: Value;
  onChange: (value: Value | undefined) => void;
}) {
  const choices = choicesOf(props.names);
  return (
    <NativeSelect
      label={props.label}
      data={choices.map((choice) => ({ ...choice, disabled: choice.value === props.unavailable }))}
      value={props.value}
      onChange={({ currentTarget }) =>
        props.onChange(choices.find(({ value }) => value === currentTarget.value)?.value)
      }
    />
  );
}

/** A date that is half typed is empty, and must not bring the default back under the cursor. */
function DateField(props: { label: string; value: string; onChange: (day: string) => void }) {
  const [halfTyped, setHalfTyped] = useState(false);
  return (
    <TextInput
      type="date"
      label={props.label}
      max="9999-12-31"
      value={halfTyped ? '' : props.value}
      onBlur={() => setHalfTyped(false)}
      onChange={({ currentTarget: { value } }) => {
        setHalfTyped(value === '');
        if (value !== '') props.onChange(value);
      }}
    />
  );
}

const COSTS = [
  ['commission', 'Commission, %', 'Of each trade’s value'],
  ['slippage', 'Slippage, %', 'Lost on each fill'],
] as const;

export function TermsFields({ form: { values, edit } }: { form: BacktestFormState }) {
  const hasModel = useDesk().engine === 'MODEL';
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="sm">
        <DateField label="From" value={values.from} onChange={(from) => edit({ from })} />
        <DateField
          label="To"
          value={values.to}
          onChange={(to) => edit({ to, from: values.from })}
        />
        <Choice
          label="Decide"
          names={STEPS}
          value={values.step}
          onChange={(step) => edit({ step })}
        />
        <Choice
          label="Engine"
          names={{ RULES: 'RULES', MODEL: hasModel ? 'Model' : 'Model (none is set)' }}
          value={values.engine}
          unavailable={hasModel ? undefined : 'MODEL'}
          onChange={(engine) => edit({ engine })}
        />
        <Choice
          label="Depth"
          names={DEPTHS}
          value={values.depth}
          onChange={(depth) => edit({ depth })}
        />
        <Choice
          label="Outlook"
          names={OUTLOOKS}
          value={values.outlook}
          onChange={(outlook) => edit({ outlook })}
        />
        {COSTS.map(([name, label, meaning]) => (
          <TextInput
            key={name}
            label={label}
            description={meaning}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            inputMode="decimal"
            value={values[name]}
            error={costProblem(values[name])}
            onChange={({ currentTarget }) => edit({ [name]: currentTarget.value })}
          />
        ))}
      </SimpleGrid>
      <Switch
        label="Read headlines"
        description="Switch it off where your archive is denser around big moves, which gives the future away."
        checked={values.news}
        onChange={({ currentTarget }) =>
          edit({ news: currentTarget.checked ? undefined : 'false' })
        }
      />
    </>
  );
}
