import { upperFirst } from "../../../common/words";
import { classesOf, KINDS, LOOKS, LOYALTIES, MOUNTS, type Kind } from "../../../engine";
import type { Options } from "../../kit/fields";

const named = <Word extends string>(words: readonly Word[]): Options<Word> =>
  words.map((word) => [word, upperFirst(word.replaceAll("-", " "))]);

export const KIND_OPTIONS = named(KINDS);
export const LOYALTY_OPTIONS = named(LOYALTIES);
export const LOOK_OPTIONS: Options = [["", "As her class"], ...named(LOOKS)];
export const MOUNT_OPTIONS: Options = named(MOUNTS).map(([mount, name]) => [
  mount,
  mount === "any" ? "All round" : name,
]);

const SIZES = ["rowboat", "cutter", "brig", "frigate", "galleon", "ship of the line"];

export const classOptions = (kind: Kind = "ship"): Options =>
  classesOf(kind).map((size) => [String(size), `${size}: ${SIZES[size] ?? ""}`]);
