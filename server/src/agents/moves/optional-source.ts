import { ExpectedError } from '../../domain/failures/refusals.ts';

/** Room for a source's name and its complaint. */
const LONGEST_REASON = 160;

export type Attempt<Value> = { value: Value; failure: null } | { value: null; failure: string };

/** For data that an explanation can do without. The failure is worded to fit inside a sentence. */
export async function attempt<Value>(request: Promise<Value>): Promise<Attempt<Value>> {
  try {
    return { value: await request, failure: null };
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    const [firstSentence = ''] = error.message.split(/\.(?:\s|$)/u);
    return { value: null, failure: firstSentence.slice(0, LONGEST_REASON) };
  }
}
