const SLOTS = 8192;
/** A longer text seldom comes twice. */
const LONGEST_POOLED = 80;

const pool: string[] = new Array(SLOTS).fill('');

/** Adds a byte to the hash that `pooled` takes. */
export function mix(hash: number, byte: number): number {
  return (Math.imul(hash, 33) + byte) & (SLOTS - 1);
}

/** Decodes ASCII. Keys and most values recur all through a bundle, and each is then one string that its objects share. */
export function pooled(bytes: Buffer, start: number, end: number, hash: number): string {
  const known = pool[hash] as string;
  let isSame = known.length === end - start;
  for (let at = start; isSame && at < end; at++) isSame = known.charCodeAt(at - start) === bytes[at];
  if (isSame) return known;
  const text = bytes.toString('latin1', start, end);
  if (text.length <= LONGEST_POOLED) pool[hash] = text;
  return text;
}
