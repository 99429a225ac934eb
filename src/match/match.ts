import type { LogRecord } from '../model/log.ts';
import type { SourceLine } from '../model/source.ts';
import type { Rule } from '../rules/rule.ts';
import type { Resource } from '../snapshot/resource.ts';
import type { Scope } from './scope.ts';

/** `lasting` text goes on until the time of collection, but is from something that looks well. */
export type Currency = 'current' | 'lasting' | 'past';

/** A line that a rule matched or cited. */
export interface Quote extends SourceLine {
  /** The text to keep when the line is cut. */
  focus?: string;
  age?: number;
}

/** How much a match says about the present. */
export interface Standing {
  currency: Currency;
  /** Part of the object's state, or of the last that a log says, rather than something on the way. */
  isClosing: boolean;
  /** The program itself gave it a level below error. */
  isMild: boolean;
}

/** A rule that holds for one object and one set of captures. */
export interface Match extends Standing {
  rule: Rule;
  scope: Scope;
  source: 'object' | 'event' | 'log' | 'prose';
  /** The thing to change: the matched object, unless the rule names another. */
  subject: Resource | undefined;
  /** Nothing but a guess ties the text to its object. */
  isOwnerGuessed: boolean;
  /** Nothing but names tie its object to its subject. */
  isSubjectGuessed: boolean;
  container?: string;
  /** The matched lines, strongest first. The lines that the rule cites are found later, if it is reported. */
  quotes: Quote[];
  count: number;
  /** The match whose signal this one was built on. */
  basis?: Match;
  /** More general matches of the same line, whose suspects this one takes over. */
  generalizations: Match[];
}

/** The log records and events that some rule knows. */
export type Recognised = Set<LogRecord | Resource>;

/** The errors of one kind that a failing thing reports last, and that no rule knows. */
export interface StrayError {
  source: 'log' | 'event';
  count: number;
  owner: Resource | undefined;
  isOwnerGuessed: boolean;
  container?: string;
  /** The program called it fatal. */
  isFatal: boolean;
  quote: Quote;
  /** Of the quote, if it is known already. */
  template?: string;
}

export interface Matches {
  matches: Match[];
  strays: StrayError[];
}

/** Whether `when` and `unless` let the rule fire. */
export function holds(scope: Scope): boolean {
  const { when, unless } = scope.rule;
  const isMet = when === undefined || scope.value(when);
  const { object } = scope;
  if (isMet === true && (unless === undefined || scope.value(unless) !== true)) return true;
  scope.run.miss(scope.rule, () =>
    isMet === undefined
      ? { object, isUndecided: true, reason: `\`when\` is unknown: the input does not show ${scope.lacking}` }
      : { object, reason: isMet ? '`unless` is true' : '`when` is false' },
  );
  return false;
}

/** Whether the rule's `while` says that what it matched is history. */
export function hasLapsed(scope: Scope): boolean {
  return scope.rule.while !== undefined && scope.value(scope.rule.while) === false;
}

/** A match with nothing against its being current, but for the rule's own `while`. */
export function createMatch(scope: Scope, details: Partial<Match> & Pick<Match, 'source'>): Match {
  const { rule } = scope;
  const [blamed] = rule.subject ? scope.links(rule.subject) : [];
  return {
    rule,
    scope,
    subject: blamed?.resource ?? scope.object,
    isSubjectGuessed: blamed?.isGuess ?? false,
    isOwnerGuessed: false,
    isClosing: true,
    isMild: false,
    quotes: [],
    count: 1,
    generalizations: [],
    ...details,
    currency: hasLapsed(scope) ? 'past' : (details.currency ?? 'current'),
  };
}
