import { Stack } from '@mantine/core';
import { useMay } from '../../api/access.tsx';
import { useJournalSymbolsQuery } from '../../api/generated.ts';
import { useRecordRefresh } from '../../api/refresh.ts';
import { counted } from '../../finance/vocabulary.ts';
import { Fold } from '../../ui/fold.tsx';
import { Notice } from '../../ui/notice.tsx';
import { SymbolForm } from './symbol-form.tsx';

const SHOWN_ISINS = 20;

/** Whose prices are still on their way, and whose did not or cannot come. Nothing when all is there. */
export function PriceStatus() {
  const [{ data }] = useRecordRefresh(useJournalSymbolsQuery());
  const mayName = useMay('JOURNAL');
  const symbols = data?.tradedSymbols ?? [];
  const unnamed = data?.securitiesWithoutSymbol ?? [];
  const waiting = symbols.filter(({ askedAt }) => askedAt === null).length;
  const failed = symbols.filter(({ problem }) => problem !== null);
  const problems = [...new Set(failed.map(({ problem }) => problem))];
  return (
    <>
      {waiting > 0 && (
        <Notice
          title={`Fetching prices: ${symbols.length - waiting} of ${counted(symbols.length, 'symbol')} done`}
        >
          Tags, splits and values fill in by themselves as the prices arrive.
        </Notice>
      )}
      {mayName && unnamed.length > 0 && (
        <Notice>
          <Fold
            name="unnamed"
            label={`No symbol, and so no prices, for ${counted(unnamed.length, 'ISIN')}`}
          >
            <Stack gap="xs">
              Name each symbol once. All trades of that ISIN get it, and so do those that you add
              later.
              {unnamed.length > SHOWN_ISINS &&
                ` These are the ${SHOWN_ISINS} that you traded last.`}
              {unnamed.slice(0, SHOWN_ISINS).map(({ isin, currency, name, tradeCount }) => (
                <SymbolForm
                  key={isin + currency}
                  isin={isin}
                  currency={currency}
                  label={`${name ? `${name}, ` : ''}${isin}: ${counted(tradeCount, 'trade')} in ${currency}`}
                />
              ))}
            </Stack>
          </Fold>
        </Notice>
      )}
      {failed.length > 0 && (
        <Notice>
          <Fold
            name="unpriced"
            label={`No prices came for ${failed.length} of ${counted(symbols.length, 'symbol')}`}
          >
            <Stack gap={6}>
              Their trades still count, but cannot be charted or judged against the market, and only
              a split that the file states is known.
              {problems.map((problem) => (
                <div key={problem}>
                  <b>{problem}</b>{' '}
                  {failed
                    .flatMap((each) => (each.problem === problem ? each.symbol : []))
                    .join(', ')}
                </div>
              ))}
            </Stack>
          </Fold>
        </Notice>
      )}
    </>
  );
}
