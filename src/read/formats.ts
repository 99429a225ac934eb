export type Compression = 'gzip' | 'xz' | 'zstd' | 'bzip2';
export type Archive = 'tar' | 'zip';

/** How much of a file's start `formatOf` needs: one tar header. */
export const SIGNATURE_BYTES = 512;

/** Each format's first bytes, in hexadecimal. */
const SIGNATURES: [Compression | Archive, RegExp][] = [
  ['gzip', /^1f8b08/],
  ['xz', /^fd377a585a00/],
  // A frame, or the skippable frame that pzstd starts with.
  ['zstd', /^(?:28b52ffd|5.2a4d18)/],
  // "BZh9", then a block or the end.
  ['bzip2', /^425a683[1-9](?:314159265359|177245385090)/],
  // A file's header, or the end of an empty archive.
  ['zip', /^504b(?:0304|0506)/],
];

const CHECKSUM_AT = 148;
const CHECKSUM_BYTES = 8;

/** The oldest tar format has no magic word, but every header holds the sum of its own bytes. */
function isTarHeader(head: Buffer): boolean {
  if (head.length < SIGNATURE_BYTES || !head.includes(0)) return false;
  const stated = Number.parseInt(head.toString('latin1', CHECKSUM_AT, CHECKSUM_AT + CHECKSUM_BYTES), 8);
  const header = Buffer.from(head.subarray(0, SIGNATURE_BYTES)).fill(' ', CHECKSUM_AT, CHECKSUM_AT + CHECKSUM_BYTES);
  return header.reduce((sum, byte) => sum + byte, 0) === stated;
}

/** The container that a file is, told by its first bytes. */
export function formatOf(head: Buffer): Compression | Archive | undefined {
  if (isTarHeader(head)) return 'tar';
  const start = head.toString('hex', 0, 10);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
