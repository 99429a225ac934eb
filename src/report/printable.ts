// ESC, backspace, the one-byte CSI; the marks that reorder or end a line; half a surrogate pair; what XML forbids
// biome-ignore lint/suspicious/noControlCharactersInRegex: control codes are what is being found.
const UNPRINTABLE = /[\0-\x08\x0b-\x1f\x7f-\x9f\p{Cs}\u202a-\u202e\u2066-\u2069\u2028\u2029\ufffe\uffff]/gu;

// Those of them that JSON.stringify lets through
const UNPRINTABLE_IN_JSON = /[\x7f-\x9f\u202a-\u202e\u2066-\u2069\u2028\u2029\ufffe\uffff]/g;

const spelled = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Spells out what a terminal or a viewer would obey, as `\u001b`. Tabs and line feeds stay. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, spelled);
}

/** JSON that is safe to print. It has the same value, since JSON spells characters the same way. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(UNPRINTABLE_IN_JSON, spelled);
}

/** As `printable`, for text that must not start a line of its own. */
export function printableLine(text: string): string {
  return printable(text.replace(/[\t\n]/g, ' '));
}
