import type { Fact } from '../facts/fact.ts';

/** Reads each fact once, since one run's facts are checked against many texts. */
export function remembered<Reading>(read: (fact: Fact) => Reading): (fact: Fact) => Reading {
  const readings = new WeakMap<Fact, Reading>();
  return (fact) => {
    const reading = readings.get(fact) ?? read(fact);
    readings.set(fact, reading);
    return reading;
  };
}
