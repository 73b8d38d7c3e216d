/** Markup, and the marks that would turn an address into a link. */
const ACTIVE = /[\\`*_[\]{}<>#|~&$@]|:(?=\S)|(?<=www)\./gi;

/** A user's text, for the middle of a line. It is kept to that line, which leaves no list, quote or rule to escape. */
export const plain = (text: string): string => text.replace(/\s+/g, " ").replace(ACTIVE, "\\$&");
