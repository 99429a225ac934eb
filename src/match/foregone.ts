import type { Rule } from '../rules/rule.ts';
import type { Resource } from '../snapshot/resource.ts';
import { holds } from './match.ts';
import type { Run } from './run.ts';
import { Scope } from './scope.ts';

function mayReadCaptures({ when, unless, let: values }: Rule): boolean {
  return [when, unless, ...Object.values(values ?? {})].some((expression) => expression?.includes('captures'));
}

/**
 * Knows where a rule's conditions fail whatever its regex would capture. They are then tried once for an object, and
 * the regex on none of its lines.
 */
export class ForegoneMisses {
  readonly #known = new Map<Rule, Map<Resource, boolean>>();

  constructor(readonly run: Run) {}

  has(rule: Rule, object: Resource | undefined): boolean {
    // The watched rule's account gives the reason for each line.
    if (!rule.when || !rule.match.regex || !object?.name || rule.id === this.run.watched) return false;
    const known = this.#known.get(rule) ?? new Map<Resource, boolean>();
    this.#known.set(rule, known);
    if (!known.has(object)) known.set(object, !mayReadCaptures(rule) && !holds(new Scope(this.run, rule, object)));
    return known.get(object) === true;
  }
}
