import { groupBy } from '../model/group-by.ts';
import type { ObjectRef } from '../model/object.ts';
import type { SourceLine } from '../model/source.ts';
import { readLogLine } from '../parse/logs/log-line.ts';
import { templateOf } from '../parse/logs/template.ts';
import { printableJson } from '../report/printable.ts';
import type { Place } from './places.ts';
import type { Clean } from './screen.ts';

interface Moment {
  milliseconds: number;
  isZoned: boolean;
}

/** Lines of one owner that differ only in times, numbers, addresses and ids. The first stands for all. */
interface Group extends SourceLine {
  label: string;
  subject: ObjectRef | null;
  count: number;
  first?: Moment;
  last?: Moment;
}

/** A time with no year is read as one in 2000, and one before that is an uptime. */
const [YEARLESS_FROM, YEARLESS_TO] = [Date.UTC(2000, 0), Date.UTC(2001, 0)];
// "db-auth", 'web-0'
const QUOTED_NAME = /["'][a-z][a-z-]{0,60}\\?["']/gi;
// 1532, but not the 2 of sda2
const NUMBER = /\b\d+/g;
const MOST_OUTLINES = 10_000;

function momentOf(text: string, place: Place | undefined): Moment | undefined {
  const { time, localTime } =
    place?.time === undefined ? readLogLine(text) : { time: place.time, localTime: undefined };
  const milliseconds = time ?? localTime;
  return milliseconds === undefined ? undefined : { milliseconds, isZoned: time !== undefined };
}

/** No more than the line said: a zone and a year only if it had them. */
function timeText({ milliseconds, isZoned }: Moment): string {
  if (!isZoned && milliseconds < YEARLESS_FROM) return `${Math.floor(milliseconds / 1000)}s after boot`;
  const iso = new Date(milliseconds).toISOString().slice(0, 19);
  return isZoned ? `${iso}Z` : iso.replace('T', ' ').slice(milliseconds < YEARLESS_TO ? 5 : 0);
}

/** A slice of a string would keep its whole chunk in memory. */
function detached(text: string): string {
  return Buffer.from(text).toString();
}

/** Gathers matching lines into a bounded number of groups. */
export class Hits {
  count = 0;
  unshown = 0;
  readonly #groups = new Map<string, Group>();
  readonly #kinds = new Map<string, string>();
  readonly #mayBeCopies = new Set<Group>();

  constructor(
    readonly maxGroups: number,
    readonly copies: ReadonlySet<string> = new Set(),
  ) {}

  /** `shown` gives the line as it is printed, and is only asked of a group's first. */
  add({ file, line, text }: SourceLine, place: Place | undefined, shown: () => string): void {
    this.count++;
    const label = place?.label ?? '';
    const key = `${label || file}\n${this.#kindOf(text)}`;
    let group = this.#groups.get(key);
    if (!group && this.#groups.size >= this.maxGroups) {
      this.unshown++;
      return;
    }
    if (!group) {
      group = { label, subject: place?.resource?.ref ?? null, file, line, text: detached(shown()), count: 0 };
      this.#groups.set(detached(key), group);
      if (place?.isJournal || this.copies.has(file)) this.#mayBeCopies.add(group);
    }
    group.count++;
    const moment = momentOf(text, place);
    if (!moment || (group.first && group.first.isZoned !== moment.isZoned)) return;
    if (!group.first || moment.milliseconds < group.first.milliseconds) group.first = moment;
    if (!group.last || moment.milliseconds > group.last.milliseconds) group.last = moment;
  }

  /** Drops the groups that a copy or a whole journal has just as another file does, and gives their number of lines. */
  dropCopies(): number {
    const sameness = ({ text, count, first, last }: Group): string =>
      [readLogLine(text).message, count, first?.milliseconds, last?.milliseconds].join('\n');
    if (this.#mayBeCopies.size === 0) return 0;
    const originals = new Set(
      [...this.#groups.values()].filter((group) => !this.#mayBeCopies.has(group)).map(sameness),
    );
    let dropped = 0;
    for (const [key, group] of this.#groups) {
      if (!this.#mayBeCopies.has(group) || !originals.has(sameness(group))) continue;
      this.#groups.delete(key);
      dropped += group.count;
    }
    return dropped;
  }

  /** Making a template is slow, and most lines of a flood differ from an earlier one in their numbers alone. */
  #kindOf(text: string): string {
    const outline = text.replace(NUMBER, '0');
    const known = this.#kinds.get(outline);
    if (known !== undefined) return known;
    if (this.#kinds.size >= MOST_OUTLINES) this.#kinds.clear();
    // A template drops quoted names, but errors about two different objects are no repeats.
    const kind = detached(`${templateOf(text)} ${text.match(QUOTED_NAME)?.join() ?? ''}`);
    this.#kinds.set(detached(outline), kind);
    return kind;
  }

  asText(clean: Clean): string[] {
    const byPlace = groupBy(this.#groups.values(), ({ label, file }) => [`${label}\n${file}`]);
    const blocks = [...byPlace.values()].flatMap((groups) => {
      const { label, file } = groups[0] as Group;
      return ['', ...(label ? [label, `  ${file}`] : [file]), ...groups.flatMap(groupLines)];
    });
    return blocks.slice(1).map(clean);
  }

  asJson(): string[] {
    const groups = [...this.#groups.values()].map(({ label, first, last, ...group }) => ({
      ...group,
      owner: label || null,
      first: first ? timeText(first) : null,
      last: last ? timeText(last) : null,
    }));
    return [printableJson(groups, 2)];
  }
}

function groupLines({ line, text, count, first, last }: Group): string[] {
  const quote = `  ${line}: ${text}`;
  if (count === 1) return [quote];
  const times = first && last ? `, first ${timeText(first)}, last ${timeText(last)}` : '';
  return [quote, `${' '.repeat(String(line).length + 4)}${count} times${times}`];
}
