import type { ForecastAnswer, ForecastQuestion } from '../domain/forecast/hosted.ts';
import type { Instrument } from '../domain/market/instrument.ts';
import type { Sourced } from '../domain/market/sourced.ts';
import type { SearchHit, Thread } from '../domain/social/threads.ts';
import type { VendorId } from '../domain/sources/vendors.ts';
import type { VendorAccess } from './vendor-access.ts';

/** What one run may ask of the slow, metered vendors. */
export interface HostedResearch {
  /** Whether a vendor of this is keyed and switched on, for an instrument that may reach one. */
  offers(topic: 'FORECAST' | 'SENTIMENT', instrument: Instrument): boolean;
  /** The first method that answers. The local trend is the last, so no outage rejects. */
  forecast(question: ForecastQuestion, signal: AbortSignal): Promise<ForecastAnswer>;
  /** Null for a run in the past, which cannot use what has no date. An outage throws. */
  threads(instrument: Instrument, signal: AbortSignal): Promise<Sourced<Thread[]> | null>;
}

/** A hosted model of time series. */
export interface Forecaster {
  vendor: VendorId;
  /** For people: the vendor and its model. */
  method: string;
  /** A price for each session ahead, as the vendor gave them. The caller checks them. */
  predict(access: VendorAccess, closes: readonly number[], sessions: number): Promise<number[]>;
}

/** Searches the social sites, best match first. The caller checks where each hit leads. */
export type SocialSearch = (access: VendorAccess, query: string) => Promise<SearchHit[]>;
