import type { Field } from '../model/object.ts';
import { Remembered } from '../model/remembered.ts';
import { listOf, type Rule } from '../rules/rule.ts';
import type { Resource } from '../snapshot/resource.ts';
import type { Miss } from './run.ts';

/** The paths come from the rules, so there are few. */
const splitPaths = new Remembered<string[]>();
const split = (path: string): string[] => path.split('.');

function fieldAt(object: Field, path: string): Field {
  let field = object;
  for (const key of splitPaths.get(path, split)) field = field?.[key];
  return field;
}

/** Whether the rule's `shows` names fields, and the object has none of them. */
export function lacksShownField({ match: { shows } }: Rule, resource: Resource | undefined): boolean {
  return shows !== undefined && listOf(shows).every((path) => fieldAt(resource?.object, path) === undefined);
}

export function missForLack({ match }: Rule, object: Resource | undefined): Miss {
  const paths = listOf(match.shows);
  const isUndecided = !paths.every((path) => object?.covers(split(path)));
  const reason = `${isUndecided ? 'the input does not show' : 'the object has no'} ${paths.join(' or ')}`;
  return { object, reason, isUndecided };
}
