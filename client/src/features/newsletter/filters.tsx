import { Checkbox, Group, NativeSelect } from '@mantine/core';
import { SymbolFilter } from '../../finance/symbol-filter.tsx';
import { choicesOf, FilterControl } from '../../ui/filter-control.tsx';
import { SECTIONS, useFilters } from './use-newsletter.ts';

const LEAST_STRENGTHS = [
  { value: 'MODERATE', label: 'Moderate or strong' },
  { value: 'STRONG', label: 'Strong evidence' },
] as const;

const SWITCHES = [
  { name: 'unread', label: 'Unread' },
  { name: 'takes', label: 'With posts' },
] as const;

export function Filters() {
  const { filters, change } = useFilters();
  return (
    <Group gap="xs">
      <FilterControl
        label="Section"
        choices={choicesOf(SECTIONS)}
        value={filters.section}
        onChange={(section) => change({ section })}
      />
      <SymbolFilter />
      <NativeSelect
        aria-label="Evidence"
        data={[{ value: '', label: 'Any evidence' }, ...LEAST_STRENGTHS]}
        value={filters.strength ?? ''}
        onChange={({ currentTarget }) =>
          change({
            strength: LEAST_STRENGTHS.find(({ value }) => value === currentTarget.value)?.value,
          })
        }
      />
      <Group gap="md" mx={4}>
        {SWITCHES.map(({ name, label }) => (
          <Checkbox
            key={name}
            label={label}
            checked={filters[name] !== undefined}
            onChange={({ currentTarget }) =>
              change({ [name]: currentTarget.checked ? 'true' : undefined })
            }
          />
        ))}
      </Group>
    </Group>
  );
}
