import type { Limits } from '../model/limits.ts';
import type { Budget } from './budget.ts';
import { ByteStream, type Chunks } from './byte-stream.ts';
import { decompress } from './decompress.ts';
import { isBinary, isPlainUtf8, SAMPLE_BYTES, toUtf8 } from './encoding.ts';
import type { Entry, ReadListener } from './entry.ts';
import { formatOf, SIGNATURE_BYTES } from './formats.ts';
import type { Member } from './member.ts';
import { pastLimit, ReadError, reasonOf } from './read-error.ts';
import { type Seekable, seekInBuffer } from './seekable.ts';

// ./ in ./logs/web.log
const LEADING_SLASHES = /^(?:\.?\/)+/;

/** A file whose format is not known yet. */
export interface Packed {
  file: string;
  named: boolean;
  chunks: Chunks;
  /** The same bytes, where they can be read in any order. */
  seekable?: Seekable;
  /** How many archives are round it. */
  depth: number;
  tar?: string;
  /** Its bytes were counted with those of the tar that it is in. */
  isCounted?: boolean;
}

// What macOS and Git leave beside real files: logs/._app.log
const LITTER = /(?:^|\/)(?:\._[^/]*$|__MACOSX\/|\.git\/)/;

/** Takes the files of one input apart, through any compression and archives, down to their text. */
export class Unpacker {
  readonly #input: number;
  readonly #limits: Limits;
  readonly #budget: Budget;
  readonly #listener: ReadListener;
  /** An outer layer's error passes through every inner one, and is told once. */
  readonly #told = new Set<unknown>();
  #isStopped = false;

  constructor(input: number, limits: Limits, budget: Budget, listener: ReadListener) {
    this.#input = input;
    this.#limits = limits;
    this.#budget = budget;
    this.#listener = listener;
  }

  get isStopped(): boolean {
    return this.#isStopped || this.#budget.spent !== undefined;
  }

  /** Counts a file that was found in a folder or an archive, and says whether to open it. */
  admits(file: string, isRegular: boolean): boolean {
    this.#budget.countEntry(file);
    const isSpecial = !isRegular || LITTER.test(file);
    if (!isSpecial && this.#listener.wants?.(file) !== false) return true;
    this.#listener.passedOver?.(file, isSpecial ? 'special' : 'unwanted');
    return false;
  }

  tell(file: string, error: unknown): void {
    if (this.#told.has(error)) return;
    this.#told.add(error);
    const known = error instanceof ReadError ? error : new ReadError(file, `It cannot be read: ${reasonOf(error)}.`);
    this.#listener.notice?.({ file: known.file, message: known.message });
  }

  async *unpack(packed: Packed, layers = 0): AsyncGenerator<Entry> {
    const { file } = packed;
    const stream = new ByteStream(packed.chunks);
    try {
      const format = formatOf(await stream.peek(SIGNATURE_BYTES));
      if (format === undefined || format === 'tar' || format === 'zip') {
        if (format && packed.depth >= this.#limits.maxNesting) {
          throw pastLimit(file, this.#limits, 'maxNesting', 'archives within archives');
        }
        if (format === 'zip') return yield* this.#zip(packed, stream);
        const counted = packed.isCounted ? stream : new ByteStream(this.#budget.countUnpacked(stream));
        yield* format ? this.#tar(packed, counted) : this.#text(packed, counted);
      } else {
        if (layers >= this.#limits.maxLayers) throw pastLimit(file, this.#limits, 'maxLayers', 'layers of compression');
        const chunks = this.#budget.countUnpacked(decompress(file, format, stream));
        yield* this.unpack({ ...packed, chunks, seekable: undefined, isCounted: true }, layers + 1);
      }
    } catch (error) {
      this.tell(file, error);
    } finally {
      await stream.close();
    }
  }

  async *#tar(packed: Packed, stream: ByteStream): AsyncGenerator<Entry> {
    const { tarMembers } = await import('./tar.ts');
    yield* this.#members({ ...packed, tar: packed.tar ?? packed.file }, tarMembers(packed.file, stream), true);
  }

  async *#zip(packed: Packed, stream: ByteStream): AsyncGenerator<Entry> {
    const { openZip } = await import('./zip.ts');
    const source = packed.seekable ?? (await this.#hold(packed.file, stream));
    const { members, failure } = await openZip(packed.file, source, this.#limits.maxEntries);
    this.#listener.listed?.(members.map((member) => pathOf(packed, member)));
    if (failure) this.tell(packed.file, failure);
    yield* this.#members(packed, members, false);
  }

  async #hold(file: string, stream: ByteStream): Promise<Seekable> {
    const whole = await stream.peek(this.#limits.maxZipBytes + 1);
    if (whole.length <= this.#limits.maxZipBytes) return seekInBuffer(whole);
    throw pastLimit(file, this.#limits, 'maxZipBytes', 'bytes for a zip that is nested or piped');
  }

  async *#members(
    archive: Packed,
    members: AsyncIterable<Member> | Member[],
    isCounted: boolean,
  ): AsyncGenerator<Entry> {
    for await (const member of members) {
      const file = pathOf(archive, member);
      const { content } = member;
      if (!this.admits(file, content !== undefined) || !content) continue;
      const chunks = Buffer.isBuffer(content) ? [content] : content;
      const packed = { file, named: false, chunks, depth: archive.depth + 1, tar: archive.tar, isCounted };
      // Most members are small and plain, and going through the layers of streams would cost more than parsing them.
      if (!Buffer.isBuffer(content) || !isPlainUtf8(content) || formatOf(content)) yield* this.unpack(packed);
      else if (content.length > 0) yield this.#entry(packed, chunks, () => false);
      else this.#listener.passedOver?.(file, 'empty');
      if (this.isStopped) return;
    }
  }

  async *#text(packed: Packed, stream: ByteStream): AsyncGenerator<Entry> {
    const { file, named } = packed;
    const head = await stream.peek(SAMPLE_BYTES);
    if (head.length === 0) {
      // Throws if the file is not empty but damaged from its first byte.
      await stream.read();
      return this.#listener.passedOver?.(file, 'empty');
    }
    if (isBinary(head)) {
      if (named) throw new ReadError(file, 'It is a binary file, not text or an archive.');
      return this.#listener.passedOver?.(file, 'binary');
    }
    let isCut = false;
    const chunks = untilError(toUtf8(stream), (error) => {
      isCut = true;
      this.tell(file, error);
    });
    yield this.#entry(packed, chunks, () => isCut);
  }

  #entry({ file, named, tar }: Packed, chunks: Chunks, isCut: () => boolean): Entry {
    const stopInput = (): void => {
      this.#isStopped = true;
    };
    return { file, input: this.#input, named, tar, text: new ByteStream(chunks), isCut, stopInput };
  }
}

function pathOf(archive: Packed, member: Member): string {
  return `${archive.file}!/${member.name.replace(LEADING_SLASHES, '')}`;
}

async function* untilError(chunks: Chunks, onError: (error: unknown) => void): AsyncGenerator<Buffer> {
  try {
    yield* chunks;
  } catch (error) {
    onError(error);
  }
}
