import { extended } from '../model/extended.ts';
import type { Log, LogRecord } from '../model/log.ts';
import type { Field, FieldPath } from '../model/object.ts';
import { conditionsOf, isFailing, mapsIn } from '../snapshot/conditions.ts';
import { isUnwell } from '../snapshot/health.ts';
import { involvedIn, ownerOfLog } from '../snapshot/relations.ts';
import type { Resource } from '../snapshot/resource.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { stuckPodIn } from '../snapshot/stuck-pods.ts';
import { eventCurrency } from './event-standing.ts';
import { lineOf, recordAge, recordCurrency } from './log-standing.ts';
import type { Match, Quote, Standing } from './match.ts';

/** A piece of text that rules are tried on: a log record, an event's message or a status message. */
export interface Passage {
  text: string;
  source: Match['source'];
  object: Resource | undefined;
  container?: string;
  event?: Resource;
  log?: Log;
  record?: LogRecord;
  count: number;
  /** The rest is worked out only for the few passages that a rule matches. */
  isRoutine(): boolean;
  standing(): Standing;
  quote(offset: number): Quote;
}

const CLOSING_RECORDS = 6;
// spec.containers{web}
const CONTAINER_PATH = /[cC]ontainers\{(.+)\}/;

function logPassages(log: Log, snapshot: Snapshot): Passage[] {
  const object = ownerOfLog(log, snapshot);
  const source = log.type === 'prose' ? 'prose' : 'log';
  const passages = log.records.map((record, index): Passage => {
    const isRoutine = (): boolean => ['info', 'debug'].includes(lineOf(record).level ?? '');
    const standing: Passage['standing'] = () => {
      const { level } = lineOf(record);
      const isClosing = level === 'fatal' || index >= log.records.length - CLOSING_RECORDS;
      return {
        currency: recordCurrency(record, log, snapshot),
        isClosing,
        isMild: isRoutine() || level === 'warning',
      };
    };
    const quote = (offset: number): Quote => {
      const { line, text } = record.parts?.findLast((part) => part.offset <= offset) ?? record;
      return { file: log.file, line, text, age: recordAge(record, snapshot) };
    };
    return {
      text: record.text,
      source,
      object: stuckPodIn(record, log, snapshot) ?? object,
      container: log.container,
      log,
      record,
      count: 1 + (record.repeats ?? 0),
      isRoutine,
      standing,
      quote,
    };
  });
  return passages.filter(({ record }) => !record?.isEcho);
}

/** The reason leads the message, as it does in a pasted row. */
function messagePassage(
  resource: Resource,
  { reason, message }: Field,
  path: FieldPath,
): Pick<Passage, 'text' | 'quote' | 'count'> {
  const text = reason && message ? `${reason} ${message}` : String(reason || message || '');
  const quote = (offset: number): Quote => {
    const line = text.slice(0, offset).split('\n').length - 1;
    const field = message ? [...path, 'message', ...(line > 0 ? [line] : [])] : [...path, 'reason'];
    return extended(resource.locate(field), { age: resource.object.summary?.lastSeen });
  };
  return { text, quote, count: Number(resource.object.count) || 1 };
}

function eventPassage(event: Resource, snapshot: Snapshot): Passage {
  const { type, involvedObject } = event.object;
  const object = involvedIn(event, snapshot);
  const { text, quote, count } = messagePassage(event, event.object, []);
  return {
    text,
    quote,
    count,
    source: 'event',
    object,
    container: CONTAINER_PATH.exec(involvedObject?.fieldPath ?? '')?.[1],
    event,
    isRoutine: () => type === 'Normal',
    standing: () => ({ currency: eventCurrency(event, object, snapshot), isClosing: true, isMild: false }),
  };
}

/** The places in an object's status that may say what is wrong. */
function* statusMessages({ object }: Resource): Generator<[holder: Field, path: FieldPath, container?: string]> {
  yield [object.status, ['status']];
  const conditions = object.conditions ? ['conditions'] : ['status', 'conditions'];
  for (const [i, condition] of conditionsOf(object).entries())
    if (isFailing(condition)) yield [condition, [...conditions, i]];
  for (const list of ['initContainerStatuses', 'containerStatuses']) {
    for (const [i, { name, ready, state, lastState }] of mapsIn(object.status?.[list]).entries()) {
      yield [state?.waiting, ['status', list, i, 'state', 'waiting'], name];
      if (state?.terminated?.exitCode !== 0)
        yield [state?.terminated, ['status', list, i, 'state', 'terminated'], name];
      if (!ready) yield [lastState?.terminated, ['status', list, i, 'lastState', 'terminated'], name];
    }
  }
}

/** Some custom resources have no message, and put a whole sentence where a reason's one word belongs. */
function tellsWhy(holder: Field): boolean {
  return typeof holder?.message === 'string' || (typeof holder?.reason === 'string' && holder.reason.includes(' '));
}

function* statusPassages(object: Resource, snapshot: Snapshot): Generator<Passage> {
  for (const [holder, path, container] of statusMessages(object)) {
    if (!tellsWhy(holder)) continue;
    const standing: Passage['standing'] = () => {
      const currency = isUnwell(object, snapshot) === false ? 'past' : 'current';
      return { currency, isClosing: true, isMild: false };
    };
    yield {
      source: 'object',
      object,
      container,
      isRoutine: () => false,
      standing,
      ...messagePassage(object, holder, path),
    };
  }
}

export function visitPassages(snapshot: Snapshot, visit: (passage: Passage) => void): void {
  for (const resource of snapshot.resources) {
    if (resource.kind === 'Event') visit(eventPassage(resource, snapshot));
    else if (resource.object.status || resource.object.conditions)
      for (const passage of statusPassages(resource, snapshot)) visit(passage);
  }
  for (const log of snapshot.facts.logs) for (const passage of logPassages(log, snapshot)) visit(passage);
}
