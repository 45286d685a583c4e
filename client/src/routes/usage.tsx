import { BudgetsPanel } from '../features/usage/budgets-panel.tsx';
import { MonthlyUsage } from '../features/usage/monthly-usage.tsx';
import { UserUsage } from '../features/usage/user-usage.tsx';
import { Page } from '../ui/page.tsx';

export default function Usage() {
  return (
    <Page title="Usage" lead="What your runs asked of models, and what that cost.">
      <BudgetsPanel />
      <MonthlyUsage />
      <UserUsage />
    </Page>
  );
}
