import { count, midSentence } from "../../../../common/words";
import type { Chronicle, Track } from "../../../../table";
import { plain } from "../../../kit/markdown";
import { fateOf } from "../../shared/panel/fate";

export function endingOf({ outcome, rounds }: Chronicle): string {
  if (!outcome) return `Undecided, in round ${rounds}.`;
  return `${outcome.winner === null ? "No side held the sea" : `Victory for ${midSentence(outcome.winner)}`}, after ${count(rounds, "round")}.`;
}

export const shipsFate = ({ side, status }: Track): string =>
  `${side}, ${status === "active" ? "afloat" : status}`;

export function deedsText(character: Chronicle["characters"][number]): string {
  const fate = fateOf(character);
  return `${[...character.deeds, ...(fate ? [fate] : [])].join("; ") || "Kept a steady watch"}.`;
}

/** `picture` is an address for the tracks, which goes at the foot because it may be very long. */
export function markdownOf(chronicle: Chronicle, picture: string): string {
  const { name, tracks, turningPoints, characters } = chronicle;
  const section = (heading: string, lines: [lead: string, text: string][]) =>
    lines.length > 0
      ? [`## ${heading}`, lines.map(([lead, text]) => `- **${plain(lead)}:** ${plain(text)}`).join("\n")]
      : [];
  const blocks = [
    `# ${plain(name)}`,
    plain(endingOf(chronicle)),
    "![The tracks of the ships][tracks]",
    ...section(
      "The ships",
      tracks.map((track) => [track.name, shipsFate(track)]),
    ),
    ...section(
      "Turning points",
      turningPoints.map(({ round, text }) => [`Round ${round}`, text]),
    ),
    ...section(
      "Deeds",
      characters.map((character) => [character.name, deedsText(character)]),
    ),
    `[tracks]: ${picture}`,
  ];
  return `${blocks.join("\n\n")}\n`;
}
