import type { Field } from '../model/object.ts';
import type { SourceLine } from '../model/source.ts';
import type { CallContext } from '../rules/cel/context.ts';
import { evaluate, evaluatePart } from '../rules/cel/expression.ts';
import { isUnknown, known } from '../rules/cel/unknown.ts';
import { CelMap, Derived, type Place, trail, View } from '../rules/cel/view.ts';
import type { Rule } from '../rules/rule.ts';
import type { Link } from '../snapshot/hosts.ts';
import type { Resource } from '../snapshot/resource.ts';
import type { Run } from './run.ts';

export type Captures = Record<string, string>;

/** A group that took no part in the match is empty, not unknown. */
class CaptureMap extends CelMap {
  override get(name: string): string {
    return super.get(name) ?? '';
  }
}

/** `let` values are worked out on first use, so that one that is unknown harms only what needs it. */
class Variables extends CelMap {
  constructor(readonly compute: (name: string) => Field) {
    super({});
  }

  override get(name: string): Field {
    // Or a value that reads no field would be cited by the last that anything read.
    trail.last = undefined;
    const found: { value: Field; place?: Place } = super.get(name) ?? { value: this.compute(name), place: trail.last };
    this.fields[name] = found;
    trail.last = found.place;
    return found.value;
  }
}

function summaryOf({ message }: Error): string {
  return String(message).split('\n', 1)[0] ?? '';
}

/** What a rule's expressions see of one match. */
export class Scope {
  /** The kinds whose lists were taken to be whole. */
  readonly assumedLists: string[] = [];
  #unknown: Error | undefined;
  readonly #variables: Variables;
  readonly #context: CallContext;

  constructor(
    readonly run: Run,
    readonly rule: Rule,
    readonly object: Resource | undefined,
    readonly captures: Captures = {},
    readonly item?: Field,
  ) {
    const { snapshot, components } = run;
    this.#context = {
      snapshot,
      components,
      object,
      namespace: object?.namespace,
      assumeListed: (kind) => this.assumedLists.includes(kind) || this.assumedLists.push(kind),
      spend: run.meterFor(rule),
    };
    this.#variables = new Variables((name) => this.#variable(name));
  }

  /** What the input lacked, when an expression was last unknown. */
  get lacking(): string | undefined {
    return this.#unknown && summaryOf(this.#unknown);
  }

  #variable(name: string): Field {
    if (name === 'object') return new View(known(this.object, 'the object that the text is from'));
    if (name === 'captures') return new CaptureMap(this.captures);
    if (name === 'item') return known(this.item, 'an item');
    return evaluatePart(known(this.rule.let?.[name], name), this.#variables);
  }

  /** Undefined when unknown. A rule that fails is noted, and the run goes on. */
  value(expression: string): Field {
    const value = evaluate(expression, this.#variables, this.#context);
    if (!(value instanceof Error)) return value;
    if (isUnknown(value)) this.#unknown = value;
    else if (!this.run.failures.has(this.rule.id))
      this.run.failures.set(this.rule.id, `${summaryOf(value)}, in ${expression}`);
    return undefined;
  }

  /** The objects that an expression gives, alone or in a list. */
  links(expression: string): Link[] {
    const views = [this.value(expression)].flat(2).filter((value) => value instanceof View);
    return views.map(({ resource, isGuess }) => ({ resource, isGuess }));
  }

  /** The lines that show an expression's value: its own, or those of the field that it read last. */
  lines(expression: string): SourceLine[] {
    trail.last = undefined;
    const value = this.value(expression);
    if (value === undefined) return [];
    const located = [value].flat().filter((element) => element instanceof View || element instanceof Derived);
    const places: (Place | Derived | undefined)[] = located.length > 0 ? located : [trail.last];
    return places.flatMap((place) => {
      if (place instanceof Derived) return place.locate();
      return place && !place.resource.object.inferred ? place.resource.locate(place.path) : [];
    });
  }
}
