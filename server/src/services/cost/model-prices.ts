import { flatPrice, type Price } from '../../domain/cost/pricing.ts';
import type { ModelEndpoint } from '../../ports/language-model.ts';
import type { PriceList } from '../../ports/price-list.ts';
import { FIELDS } from '../../settings/fields.ts';
import type { Settings } from '../../settings/settings.ts';

/** The user's own price, else the published one, else null. */
export function priceOf(
  { settings, prices }: { settings: Settings; prices: PriceList },
  endpoint: ModelEndpoint,
): Price | null {
  const own = settings.get(FIELDS.modelPrices)?.findLast(({ model }) => model === endpoint.model);
  return own ? flatPrice(FIELDS.modelPrices.name, own) : prices.priceOf(endpoint);
}
