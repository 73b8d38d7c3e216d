import type { Migration } from "./migration";

const RATIO = 10;

const AS_PLAYED = { scaleRatio: RATIO, vesselRatio: RATIO, scaledRepairs: false };

interface Ruled {
  rules?: { preset?: string };
}

const asPlayed = (part: Ruled) => ({ ...part, rules: { ...part.rules, ...AS_PLAYED } });

/** A preset starts every option afresh. */
const keptThroughPreset = (part: Ruled) => (part.rules?.preset ? asPlayed(part) : part);

/**
 * Everything crossed scales at ten to one, and repairs did not cross. That is kept in the battle's rules and not in its
 * designs, so that a ship taken out of it meets others at today's ratio.
 */
export const scaleRatios: Migration = {
  version: 2,
  scenario: asPlayed,
  state: asPlayed,
  command: keptThroughPreset,
  event: (event: Ruled & { dealt?: number; scaled?: number }) =>
    event.scaled === event.dealt ? keptThroughPreset(event) : { ...event, ratio: RATIO },
};
