import { isAscii, isUtf8 } from 'node:buffer';
import type { ByteStream, Chunks } from './byte-stream.ts';

/** How much of a file is looked at to tell its encoding. */
export const SAMPLE_BYTES = 4096;

const BYTE_ORDER_MARKS: [hex: string, encoding: string][] = [
  ['efbbbf', 'utf-8'],
  ['fffe', 'utf-16le'],
  ['feff', 'utf-16be'],
];

/** Backspace, tab, the line and page breaks, and the escape that starts a colour. */
const CONTROLS_IN_TEXT = new Set([8, 9, 10, 11, 12, 13, 27]);

/** What a mark says; or UTF-16 with no mark, where every other byte of mostly Latin text is zero. */
function evidentEncoding(head: Buffer): string | undefined {
  const start = (head[0] ?? 0) > 0x7f ? head.toString('hex', 0, 3) : '';
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  if (marked || !head.includes(0)) return marked?.[1];
  let [little, big] = [0, 0];
  for (let at = 0; at + 1 < head.length; at += 2) {
    const unit = head.readUInt16LE(at);
    if (unit >= 0x09 && unit < 0x7f) little++;
    else if (unit % 256 === 0 && unit >= 0x0900 && unit < 0x7f00) big++;
  }
  if (Math.max(little, big) < head.length * 0.3) return undefined;
  return little > big ? 'utf-16le' : 'utf-16be';
}

/** Text that needs no decoding, and has no byte order mark. */
export function isPlainUtf8(bytes: Buffer): boolean {
  return bytes[0] !== 0xef && !bytes.includes(0) && isUtf8(bytes);
}

export function isBinary(head: Buffer): boolean {
  if ((!head.includes(0) && isUtf8(head)) || evidentEncoding(head)) return false;
  // A log that was truncated under its writer starts with zeros.
  const content = head.subarray(Math.max(0, head.findIndex(Boolean)));
  const controls = content.filter((byte) => byte < 0x20 && !CONTROLS_IN_TEXT.has(byte)).length;
  return controls > content.length * 0.03;
}

// é, or any other character outside ASCII
const NOT_ASCII = /[^\0-\x7f]/g;
// Two high bytes in a row, as in Chinese and seldom in a Western language: "\xb4\xed"
const HIGH_PAIR = /[\x81-\xfe][\x80-\xfe]|[\x81-\xfe]\d[\x81-\xfe]\d/g;

function countOf(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

/** UTF-8 with a few damaged characters is still UTF-8. */
function guessEncoding(sample: Buffer): string {
  const asUtf8 = new TextDecoder().decode(sample, { stream: true });
  if (countOf(asUtf8, /\ufffd/g) * 3 <= countOf(asUtf8, NOT_ASCII)) return 'utf-8';
  const asChinese = new TextDecoder('gb18030').decode(sample, { stream: true });
  const characters = countOf(asChinese, NOT_ASCII);
  const isChinese =
    countOf(asChinese, /\ufffd/g) * 20 <= characters && countOf(sample.toString('latin1'), HIGH_PAIR) * 2 > characters;
  return isChinese ? 'gb18030' : 'windows-1252';
}

async function* transcode(chunks: Chunks, encoding: string): AsyncGenerator<Buffer> {
  if (encoding === 'utf-8') return yield* chunks;
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
  yield Buffer.from(decoder.decode());
}

/** The text in UTF-8, with no byte order mark. */
export async function* toUtf8(stream: ByteStream): AsyncGenerator<Buffer> {
  const evident = evidentEncoding(await stream.peek(SAMPLE_BYTES));
  if (evident === 'utf-8') stream.skip(3);
  if (evident) return yield* transcode(stream, evident);
  // ASCII is the same in all the other encodings, so the choice can wait for the first byte that is not.
  for (let chunk = await stream.read(); chunk; chunk = await stream.read()) {
    if (isAscii(chunk)) {
      yield chunk;
      continue;
    }
    stream.unread(chunk);
    if (isUtf8(chunk)) return yield* stream;
    const from = chunk.findIndex((byte) => byte > 0x7f);
    const sample = (await stream.peek(from + 16 * SAMPLE_BYTES)).subarray(from);
    return yield* transcode(stream, guessEncoding(sample));
  }
}
