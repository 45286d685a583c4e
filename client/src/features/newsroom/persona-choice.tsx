import { Checkbox, Group, Input } from '@mantine/core';
import classes from './newsroom.module.css';

interface Props {
  label: string;
  personas: { key: string; name: string }[];
  value: string[];
  onChange: (keys: string[]) => void;
}

export function PersonaChoice({ label, personas, value, onChange }: Props) {
  const keys = personas.map(({ key }) => key);
  const all = keys.every((key) => value.includes(key));
  const set = (key: string, chosen: boolean) =>
    onChange(keys.filter((other) => (other === key ? chosen : value.includes(other))));
  return (
    <fieldset className={classes.choice}>
      <Input.Label component="legend" p={0}>
        {label}
      </Input.Label>
      <Group gap="8px 20px" mt={4}>
        {personas.map(({ key, name }) => (
          <Checkbox
            key={key}
            label={name}
            checked={value.includes(key)}
            onChange={({ currentTarget }) => set(key, currentTarget.checked)}
          />
        ))}
        <Checkbox label="All" checked={all} onChange={() => onChange(all ? [] : keys)} />
      </Group>
    </fieldset>
  );
}
