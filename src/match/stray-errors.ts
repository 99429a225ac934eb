import { groupBy } from '../model/group-by.ts';
import type { Log, LogRecord } from '../model/log.ts';
import { readLogLine } from '../parse/logs/log-line.ts';
import { templateOf } from '../parse/logs/template.ts';
import { isUnwell } from '../snapshot/health.ts';
import { involvedIn, ownerOfLog } from '../snapshot/relations.ts';
import type { Resource } from '../snapshot/resource.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { eventCurrency } from './event-standing.ts';
import { guessPod } from './guess-owner.ts';
import type { Recognised, StrayError } from './match.ts';
import type { Run } from './run.ts';

const LAST_RECORDS = 40;
const MOST_PER_LOG = 3;
// Failed to open the store; cannot bind
const SOUNDS_FATAL = /\b(?:error|fatal|failed|failure|panic|exception|cannot|can't|unable to|denied|refused)\b/i;
// I0304 06:00:00, 2025-03-04T06:00:00Z INFO: most lines, and not worth taking apart
const PLAINLY_ROUTINE = /^(?:I\d{4} |[\d[][\d:.,+TZ\] -]{8,40}\[?(?:INFO|DEBUG)\b)/;

function isError({ text, isEcho }: LogRecord): boolean {
  if (isEcho || PLAINLY_ROUTINE.test(text)) return false;
  const { level } = readLogLine(text);
  return level === undefined ? SOUNDS_FATAL.test(text) : level === 'error' || level === 'fatal';
}

/** Of a stack trace, the line that says most: Java's last cause, Python's last line, else the first. */
function tellingLine(record: LogRecord): LogRecord {
  const parts = record.parts ?? [];
  if (record.text.includes('Traceback (most recent call last)')) return parts.at(-1) ?? record;
  return parts.findLast(({ text }) => text.includes('Caused by:')) ?? parts[0] ?? record;
}

function errorsOf(log: Log, recognised: Recognised, run: Run): StrayError[] {
  const { snapshot } = run;
  if (log.type === 'prose') return [];
  const named = ownerOfLog(log, snapshot);
  const owner = named ?? (log.pasted ? guessPod(log, run) : undefined);
  if (!((owner && isUnwell(owner, snapshot)) ?? log.pasted)) return [];
  const errors = log.records.slice(-LAST_RECORDS).filter((record) => !recognised.has(record) && isError(record));
  const kinds = groupBy(errors.map(tellingLine).reverse(), ({ text }) => [templateOf(text)]);
  return [...kinds].slice(0, MOST_PER_LOG).map(([template, lines]) => {
    const { line, text } = lines[0] as LogRecord;
    return {
      source: 'log',
      owner,
      isOwnerGuessed: owner !== named,
      container: log.container,
      isFatal: readLogLine(text).level === 'fatal',
      count: lines.reduce((sum, { repeats = 0 }) => sum + 1 + repeats, 0),
      quote: { file: log.file, line, text },
      template,
    };
  });
}

function warningOf(event: Resource, recognised: Recognised, snapshot: Snapshot): StrayError[] {
  if (event.object.type !== 'Warning' || !event.object.message || recognised.has(event)) return [];
  const owner = involvedIn(event, snapshot);
  if (eventCurrency(event, owner, snapshot) !== 'current') return [];
  const count = Number(event.object.count) || 1;
  return [{ source: 'event', owner, isOwnerGuessed: false, isFatal: false, count, quote: event.locate(['message']) }];
}

/** Those of what is unwell, or was pasted with nothing known of it: each log's, latest first, and then Warning events. */
export function strayErrors(run: Run, recognised: Recognised): StrayError[] {
  const { snapshot } = run;
  return [
    ...snapshot.facts.logs.flatMap((log) => errorsOf(log, recognised, run)),
    ...snapshot.all('Event').flatMap((event) => warningOf(event, recognised, snapshot)),
  ];
}
