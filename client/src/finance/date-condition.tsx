import { useDecisionConditionsQuery, type AlertRowFragment } from '../api/generated.ts';
import { Prose } from './prose.tsx';

/** What a DATE alert's day was for. Those are the manager's words, so they wait for their figures. */
export function DateCondition({ trigger, decision: { id } }: AlertRowFragment) {
  const text = trigger.kind === 'DATE' ? trigger.text : null;
  const [{ data }] = useDecisionConditionsQuery({ variables: { id }, pause: text === null });
  if (text === null || data?.node?.__typename !== 'Decision') return null;
  const { changeConditions, figures } = data.node;
  const rank = changeConditions.findIndex((condition) => condition.text === text);
  return (
    <q>
      <Prose text={text} figures={figures} field={`changeConditions.${rank}`} />
    </q>
  );
}
