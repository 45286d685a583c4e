import { Needs } from '../api/access.tsx';
import { useDesk } from '../api/desk.ts';
import { CardList } from '../features/newsletter/card-list.tsx';
import { Filters } from '../features/newsletter/filters.tsx';
import { IssueDownload } from '../features/newsletter/issue-download.tsx';
import { MarkAllButton } from '../features/newsletter/mark-buttons.tsx';
import { useNewsletter } from '../features/newsletter/use-newsletter.ts';
import { counted } from '../finance/vocabulary.ts';
import { useAnnouncement } from '../ui/announcer.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';

export default function Newsletter() {
  const { now } = useDesk();
  const query = useNewsletter();
  const [{ data }] = query;
  const unreadCount = data?.newsletterUnreadCount ?? 0;
  const days = data?.newsletter.nodes.map(({ move }) => move.statistics.date) ?? [];
  useAnnouncement(unreadCount > 0 ? counted(unreadCount, 'unread card') : null);
  return (
    <Page
      title="Newsletter"
      lead="Unusual moves, week by week: your holdings, then your watchlist, then the rest."
      actions={
        <>
          <Needs scope="RESEARCH">
            <MarkAllButton unreadCount={unreadCount} />
          </Needs>
          <IssueDownload latestDay={days.toSorted().at(-1) ?? now.slice(0, 10)} />
        </>
      }
    >
      <Filters />
      <Loaded query={query} what="the newsletter">
        {({ newsletter }) => <CardList page={newsletter} />}
      </Loaded>
    </Page>
  );
}
