import type { Log } from '../model/log.ts';
import { displaces } from '../rules/patterns.ts';
import { listOf, type Rule } from '../rules/rule.ts';
import type { Resource } from '../snapshot/resource.ts';
import { confirm, plainText } from './confirm.ts';
import { ForegoneMisses } from './foregone.ts';
import { guessOwner } from './guess-owner.ts';
import { isHypothetical, isQuotation } from './hearsay.ts';
import { type Currency, createMatch, hasLapsed, holds, type Match, type Quote, type Recognised } from './match.ts';
import { namedSubject } from './named-subject.ts';
import { isOvertaken } from './overtaken.ts';
import { type Passage, visitPassages } from './passages.ts';
import type { Run } from './run.ts';
import { type Captures, Scope } from './scope.ts';
import { lacksShownField, missForLack } from './shown-fields.ts';

/** Per rule and object. More would be one failure that names a new pod or port each time. */
const MOST_CAPTURE_SETS = 8;
const MOST_QUOTES = 2;
const WEIGHT: Record<Currency, number> = { past: 0, lasting: 1, current: 2 };

/** A passage, and the rule's literal that it holds. */
interface Hit {
  passage: Passage;
  literal: string | undefined;
}

/** Why a rule is not tried on a passage that holds its literal. */
function objectionTo(rule: Rule, passage: Passage, literal: string | undefined): string | undefined {
  const { log, object, record, source, text } = passage;
  if (rule.match.kind && object && !listOf(rule.match.kind).includes(object.kind))
    return `the line is from a ${object.kind}, which is not the rule's \`kind\``;
  if (lacksShownField(rule, object)) return missForLack(rule, object).reason;
  if (rule.specificity === 'family' && passage.isRoutine()) return 'a family rule passes over routine lines';
  if (rule.match.last && (!log || log.rotated || log.records.at(-1) !== record))
    return 'the line is not the last of its log';
  if (log && !log.command && isQuotation(log.introduction)) return 'the text above calls it a quotation';
  return source === 'prose' && isHypothetical(text, literal) ? 'the sentence only supposes the error' : undefined;
}

/** The lines that hold the rule's literals. A wrapped error ends in its cause, so the last comes first. */
function quotesIn({ passage, literal: found }: Hit, { match }: Rule): Quote[] {
  const text = passage.text.toLowerCase();
  const quotes = listOf(match.text)
    .map((literal) => ({ focus: literal.toLowerCase(), at: text.indexOf(literal.toLowerCase()) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => b.at - a.at)
    .map(({ focus, at }) => ({ focus, ...passage.quote(at) }));
  const distinct = quotes.filter(({ line }, i) => line !== quotes[i - 1]?.line).slice(0, MOST_QUOTES);
  return distinct.length > 0 ? distinct : [{ focus: found, ...passage.quote(0) }];
}

/** Harmless words in a probe's output do not undo the probe's failure, so a bare state yields only if it is named. */
function takesLineFrom(rule: Rule, other: Rule, { source }: Passage): boolean {
  if (other.role === 'benign') return false;
  if (rule.role === 'benign') return other.specificity !== 'state' || displaces(rule, other);
  // One paragraph may tell of several errors.
  if (source === 'prose' && rule.role === 'symptom' && other.role === 'cause') return false;
  return other.specificity === 'family' && (rule.specificity ?? 'exact') === 'exact';
}

/** Gathers the hits of text rules into one match per rule, object and captures. */
class TextMatcher {
  /** Undefined where the rule's conditions did not hold, so that they are not tried again. */
  readonly #groups = new Map<Rule, Map<Resource | undefined, Map<string, Match | undefined>>>();
  readonly #printers = new Map<Log | undefined, Resource>();
  /** Of a match's best hits, the first and the last. */
  readonly #quoted = new Map<Match, { first: Hit; last?: Hit }>();
  readonly matches: Match[] = [];
  readonly recognised: Recognised = new Set();
  readonly #foregone: ForegoneMisses;

  constructor(readonly run: Run) {
    this.#foregone = new ForegoneMisses(run);
  }

  read(passage: Passage): void {
    const text = plainText(passage.text);
    const candidates = this.run.rules.forText(text, passage.event?.object.reason);
    if (candidates.size === 0) return;
    const hits: { match: Match; literal: string | undefined }[] = [];
    candidates.forEach((literal, rule) => {
      if (this.#foregone.has(rule, passage.object)) return;
      const objection = objectionTo(rule, passage, literal);
      const captures = objection ? undefined : confirm(rule.match, text);
      if (!captures) this.#miss(rule, passage, objection ?? 'the line does not match `regex`, or matches `except`');
      const match = captures && this.#matchFor(rule, passage, captures);
      if (match) hits.push({ match, literal });
    });
    const known = passage.record ?? passage.event;
    if (hits.length > 0 && known) this.recognised.add(known);

    for (const { match, literal } of hits) {
      const takers = hits.map((hit) => hit.match).filter(({ rule }) => takesLineFrom(rule, match.rule, passage));
      if (takers[0]) this.#miss(match.rule, passage, `${takers[0].rule.id} takes the line`);
      else this.#add(match, passage, literal);
      for (const { rule, generalizations } of takers)
        if (rule.role !== 'benign' && !generalizations.includes(match)) generalizations.push(match);
    }
  }

  #miss(rule: Rule, passage: Passage, reason: string): void {
    this.run.miss(rule, () => ({ reason, object: passage.object, line: passage.quote(0) }));
  }

  /** Once a line has shown whose log it is, the lines that any program might print are that pod's too. */
  #guessOwner(passage: Passage, rule: Rule): Resource | undefined {
    const [{ log, source }, { from }] = [passage, rule.match];
    const guess = (from === undefined && this.#printers.get(log)) || guessOwner(passage, rule, this.run);
    if (source === 'log' && from && guess && this.run.components.members(from).includes(guess))
      this.#printers.set(log, guess);
    return guess;
  }

  #matchFor(rule: Rule, passage: Passage, captures: Captures): Match | undefined {
    const guess = passage.object?.name ? undefined : this.#guessOwner(passage, rule);
    const object = guess ?? passage.object;
    const byObject = this.#groups.get(rule) ?? new Map<Resource | undefined, Map<string, Match | undefined>>();
    const byCaptures = byObject.get(object) ?? new Map<string, Match | undefined>();
    this.#groups.set(rule, byObject.set(object, byCaptures));
    const key = JSON.stringify(captures);
    if (byCaptures.has(key)) return byCaptures.get(key);
    const made = [...byCaptures.values()].filter((match) => match !== undefined);
    if (made.length >= MOST_CAPTURE_SETS && made.some(({ currency }) => currency !== 'past')) return made.at(-1);

    const scope = new Scope(this.run, rule, object, captures);
    const details = {
      source: passage.source,
      isOwnerGuessed: guess !== undefined,
      container: passage.container,
      count: 0,
    };
    const match = holds(scope) ? createMatch(scope, details) : undefined;
    if (match) match.subject ??= namedSubject(passage, rule, this.run.snapshot);
    byCaptures.set(key, match);
    return match;
  }

  /** A match stands as its best line does: a current one before an old one, output before prose, late before early. */
  #add(match: Match, passage: Passage, literal: string | undefined): void {
    const standing = passage.standing();
    const isFirst = match.count === 0;
    const isOver = hasLapsed(match.scope) || isOvertaken(match.rule, passage, match.scope.object, this.run.snapshot);
    const currency = isOver ? 'past' : standing.currency;
    match.count += passage.count;
    if (isFirst) this.matches.push(match);
    const gain = isFirst
      ? 1
      : WEIGHT[currency] - WEIGHT[match.currency] ||
        Number(match.source === 'prose') - Number(passage.source === 'prose');
    if (gain < 0) return;

    const hit = { passage, literal };
    this.#quoted.set(match, gain > 0 ? { first: hit } : { first: this.#quoted.get(match)?.first ?? hit, last: hit });
    match.isClosing = standing.isClosing || (gain === 0 && match.isClosing);
    match.isMild = standing.isMild && (gain > 0 || match.isMild);
    match.currency = currency;
    match.source = passage.source;
  }

  /** Last of all, since finding a message's line is slow and most hits are never quoted. */
  quote(): void {
    for (const [match, { first, last }] of this.#quoted) {
      const quotes = quotesIn(first, match.rule);
      match.quotes = last ? [...quotes.slice(0, 1), ...quotesIn(last, match.rule).slice(0, 1)] : quotes;
    }
  }
}

export function matchText(run: Run): { matches: Match[]; recognised: Recognised } {
  const matcher = new TextMatcher(run);
  visitPassages(run.snapshot, (passage) => matcher.read(passage));
  matcher.quote();
  return matcher;
}
