import { deflateRawSync, inflateRawSync } from 'node:zlib';

const PAGE_SIZE = 128 * 1024;
/** Below this, packing saves less than it costs. */
const MIN_PACKED = 64 * 1024;
/** Most runs shelve less than this in all, and need not pack any. */
const SPARE_BYTES = 16 * 1024 * 1024;

interface Page {
  /** The texts as they came, until the page is closed. */
  content: string | Buffer;
  packed: boolean;
}

/** A text on a shelf. */
export interface ShelvedText {
  page: Page;
  start: number;
  end: number;
}

let shelvedBytes = 0;
let lastRead: { page: Page; text: string } | undefined;

/** Keeps objects' texts for the few that will be cited. Packed, they take about a tenth of the memory. */
export class TextShelf {
  private page: Page = { content: '', packed: false };

  keep(text: string): ShelvedText {
    const { page } = this;
    const start = page.content.length;
    page.content += text;
    if (page.content.length >= PAGE_SIZE) this.closePage();
    return { page, start, end: start + text.length };
  }

  closePage(): void {
    const { page } = this;
    const bytes = Buffer.from(page.content);
    shelvedBytes += bytes.length;
    page.packed = bytes.length >= MIN_PACKED && shelvedBytes > SPARE_BYTES;
    // zlib's result is a view of a larger buffer, so it is copied.
    page.content = page.packed ? Buffer.from(deflateRawSync(bytes, { level: 1 })) : bytes;
    this.page = { content: '', packed: false };
  }
}

export function readShelved({ page, start, end }: ShelvedText): string {
  if (typeof page.content === 'string') return page.content.slice(start, end);
  if (lastRead?.page !== page)
    lastRead = { page, text: (page.packed ? inflateRawSync(page.content) : page.content).toString() };
  return lastRead.text.slice(start, end);
}
