import { TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';

/** A pause in typing, so that a word is one request. */
const SEARCH_DELAY_MS = 250;
/** The API's limit. */
const MAX_SEARCH_LENGTH = 200;

interface Props {
  placeholder: string;
  value: string | undefined;
  onChange: (value: string | undefined) => void;
}

export function SearchBox({ placeholder, value, onChange }: Props) {
  // Only while it has the focus: otherwise the URL speaks, as after Back or "Clear the filters".
  const [typed, setTyped] = useState<string | null>(null);
  const write = useDebouncedCallback(
    (text: string) => onChange(text.trim() || undefined),
    SEARCH_DELAY_MS,
  );
  return (
    <TextInput
      type="search"
      size="xs"
      flex="1 1 14rem"
      label="Search"
      placeholder={placeholder}
      maxLength={MAX_SEARCH_LENGTH}
      leftSection={<IconSearch size={14} aria-hidden />}
      value={typed ?? value ?? ''}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        write(currentTarget.value);
      }}
      onBlur={() => {
        write.flush();
        setTyped(null);
      }}
    />
  );
}
