import { useDebouncedCallback } from '@mantine/hooks';
import { useCallback, useRef, useState } from 'react';
import { useClient } from 'urql';
import { errorText } from '../../api/error-text.ts';
import {
  ImportZoneDocument,
  useImportZoneSetMutation,
  useTradesImportCancelMutation,
  useTradesImportMutation,
  useTradesImportPreviewMutation,
  type ImportPreviewFragment,
  type ImportReportFragment,
  type ImportZoneQuery,
  type TradesImportInput,
} from '../../api/generated.ts';
import { randomKey } from '../../api/random-key.ts';
import { UNCACHED } from '../../api/uncached.ts';
import { announce } from '../../ui/announcer.tsx';
import { tradesText } from './import-words.ts';

export type Choices = Omit<TradesImportInput, 'file' | 'progressKey'>;

export interface Draft {
  file: File;
  choices: Choices;
  /** Of earlier choices while `work` is a preview. */
  preview?: ImportPreviewFragment;
  work?: { kind: 'preview' | 'import'; key: string };
  problem?: string;
}

/** Each preview uploads the file, so it waits for a pause in typing. */
const TYPING_MS = 400;

/** One file's way from being chosen to its report. */
export function useImport() {
  const client = useClient();
  const [, setZone] = useImportZoneSetMutation();
  const [, sendPreview] = useTradesImportPreviewMutation();
  const [, sendImport] = useTradesImportMutation();
  const [, sendCancel] = useTradesImportCancelMutation();
  const [draft, setDraft] = useState<Draft | null>(null);
  const [report, setReport] = useState<ImportReportFragment | null>(null);
  /** The only request whose answer is still wanted. */
  const wanted = useRef<string | null>(null);

  const cancel = () => wanted.current && void sendCancel({ progressKey: wanted.current });

  function begin(next: Draft, kind: 'preview' | 'import'): TradesImportInput {
    cancel();
    const key = (wanted.current = randomKey());
    setReport(null);
    setDraft({ ...next, work: { kind, key }, problem: undefined });
    return {
      ...next.choices,
      account: next.choices.account?.trim() || null,
      file: next.file,
      progressKey: key,
    };
  }

  function end(change: Pick<Draft, 'preview' | 'problem'>, spoken: string) {
    wanted.current = null;
    setDraft((now) => now && { ...now, ...change, work: undefined });
    announce(spoken);
  }

  async function preview(input: TradesImportInput) {
    if (wanted.current !== input.progressKey) return;
    const { data, error } = await sendPreview({ input });
    if (wanted.current !== input.progressKey) return;
    const result = data?.result;
    if (result?.__typename === 'TradeImportPreview')
      return end(
        { preview: result },
        result.question?.message ?? `The file has ${tradesText(result.added)} to add`,
      );
    const problem = result?.message ?? errorText(error);
    end({ problem }, problem);
  }
  const previewSoon = useDebouncedCallback(
    (input: TradesImportInput) => void preview(input),
    TYPING_MS,
  );

  async function adoptBrowserZone() {
    const { data } = await client
      .query<ImportZoneQuery>(ImportZoneDocument, {}, UNCACHED)
      .toPromise();
    if (data && !data.preferences.timeZoneChosen)
      await setZone({ timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
  }

  async function run(from: Draft) {
    const { data, error } = await sendImport({ input: begin(from, 'import') });
    const result = data?.tradesImport;
    if (result?.__typename !== 'TradeImport') {
      const problem = result?.message ?? errorText(error);
      return end({ problem }, problem);
    }
    end({}, `Added ${tradesText(result.added)}`);
    setDraft(null);
    setReport(result);
  }

  const forget = useCallback((id: string) => setReport((now) => (now?.id === id ? null : now)), []);

  return {
    draft,
    report,
    /** Drops the report of an import that was undone. */
    forget,
    cancel,
    /** `atOnce` skips the preview, for a file that is known to be readable. */
    choose: async (file: File, atOnce = false) => {
      const input = begin({ file, choices: {} }, 'preview');
      await adoptBrowserZone();
      if (wanted.current === input.progressKey)
        await (atOnce ? run({ file, choices: {} }) : preview(input));
    },
    change: (choices: Choices) => {
      if (!draft) return;
      const input = begin({ ...draft, choices: { ...draft.choices, ...choices } }, 'preview');
      previewSoon(input);
    },
    run: () => draft && void run(draft),
    clear: () => {
      cancel();
      wanted.current = null;
      setDraft(null);
      setReport(null);
    },
  };
}
