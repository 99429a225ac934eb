import { groupBy } from '../model/group-by.ts';
import type { Field } from '../model/object.ts';
import type { Pause } from '../model/pause.ts';
import { CelMap } from '../rules/cel/view.ts';
import { listOf, type Rule } from '../rules/rule.ts';
import { isUnwell } from '../snapshot/health.ts';
import type { Resource } from '../snapshot/resource.ts';
import { confirm, plainText } from './confirm.ts';
import { createMatch, holds, type Match, type Matches, type StrayError } from './match.ts';
import { matchText } from './match-text.ts';
import type { Run } from './run.ts';
import { type Captures, Scope } from './scope.ts';
import { lacksShownField, missForLack } from './shown-fields.ts';
import { strayErrors } from './stray-errors.ts';

// An `each` that has the same value in every rule: containers(object)
const OF_OBJECT_ALONE = /^\w+\(object\)$/;

/** The scopes in which a rule holds for an object: one, or one for each item. `lists` has the object's `each` values. */
function holdingScopes(
  run: Run,
  rule: Rule,
  object: Resource | undefined,
  captures?: Captures,
  lists?: Map<string, { items: Field; scope: Scope }>,
): Scope[] {
  if (lacksShownField(rule, object)) {
    run.miss(rule, () => missForLack(rule, object));
    return [];
  }
  const { each } = rule.match;
  let list = each === undefined ? undefined : lists?.get(each);
  if (!list) {
    const scope = new Scope(run, rule, object, captures);
    if (!each) return holds(scope) ? [scope] : [];
    list = { items: scope.value(each), scope };
    if (OF_OBJECT_ALONE.test(each)) lists?.set(each, list);
  }
  const { items, scope } = list;
  if (items === undefined)
    run.miss(rule, () => ({
      object,
      isUndecided: true,
      reason: `\`each\` is unknown: the input does not show ${scope.lacking}`,
    }));
  return (Array.isArray(items) ? items : []).map((item) => new Scope(run, rule, object, captures, item)).filter(holds);
}

function containerOf({ item }: Scope): string | undefined {
  return item instanceof CelMap && item.has('init') ? item.get('name') : undefined;
}

function* matchObjects(run: Run): Generator<Match> {
  const shown = groupBy(run.snapshot.resources, ({ kind, object }) => [
    object.inferred || kind === 'Event' ? undefined : kind,
  ]);
  for (const [kind, objects] of shown) {
    const rules = run.rules.forKind(kind);
    const rulesForWell = rules.filter((rule) => rule.evenIfWell);
    const rulesForSteady = rulesForWell.filter((rule) => rule.evenIfWell === true);
    for (const object of objects) {
      const lists = new Map();
      const ifWell = object.object.summary?.restarts === 0 ? rulesForSteady : rulesForWell;
      for (const rule of isUnwell(object, run.snapshot) === false ? ifWell : rules) {
        for (const scope of holdingScopes(run, rule, object, undefined, lists))
          yield createMatch(scope, { source: 'object', container: containerOf(scope) });
      }
    }
  }
}

/** What other rules make of a match's signal, or of that of a more general match of its line. */
function* matchSignals(run: Run, basis: Match): Generator<Match> {
  if (basis.currency === 'past') return;
  const { source, currency, isClosing, isMild, isOwnerGuessed, container, quotes, count } = basis;
  const signalling = [basis, ...basis.generalizations].filter(({ rule }) => rule.signals);
  for (const { rule: sender, scope: sent } of basis.rule.signals ? [basis] : signalling) {
    for (const rule of run.rules.forSignal(sender.signals)) {
      if (rule.match.kind && !listOf(rule.match.kind).includes(sent.object?.kind ?? '')) continue;
      for (const scope of holdingScopes(run, rule, sent.object, sent.captures)) {
        yield createMatch(scope, {
          source,
          currency,
          isClosing,
          isMild,
          isOwnerGuessed,
          container,
          quotes,
          count,
          basis,
        });
      }
    }
  }
}

/** A line that no rule knows may be harmless, so its wording counts only if its source fails or it is fatal. */
function* matchStrays(run: Run, strays: StrayError[]): Generator<Match> {
  const answered = new Set<Resource | undefined>();
  for (const { source, owner, isOwnerGuessed, container, isFatal, count, quote } of strays) {
    if (source !== 'log' || answered.has(owner) || !(isFatal || (owner && isUnwell(owner, run.snapshot)))) continue;
    const text = plainText(quote.text);
    for (const rule of run.rules.forUnrecognised) {
      const captures = confirm(rule.match, text);
      for (const scope of captures ? holdingScopes(run, rule, owner, captures) : []) {
        answered.add(owner);
        yield createMatch(scope, { source, isOwnerGuessed, container, count, quotes: [quote] });
      }
    }
  }
}

export async function matchRules(run: Run, pause?: Pause): Promise<Matches> {
  const { matches: onText, recognised } = matchText(run);
  await pause?.();
  const strays = strayErrors(run, recognised);
  const onStrays = [...matchStrays(run, strays)];
  await pause?.();
  const direct = [...onText, ...onStrays, ...matchObjects(run)];
  return { matches: [...direct, ...direct.flatMap((match) => [...matchSignals(run, match)])], strays };
}
