import { extended } from '../model/extended.ts';
import type { Facts, Sighting } from '../model/facts.ts';
import { groupBy } from '../model/group-by.ts';
import type { KubeObject } from '../model/object.ts';
import { agesOf, timeOfCollection } from './ages.ts';
import { failedUnits } from './failed-units.ts';
import { HostClocks } from './host-clocks.ts';
import { withSpelledKinds } from './kind-spelling.ts';
import { mentionsIn } from './mentions.ts';
import { podSummary } from './pod-summary.ts';
import { qualifiedKind, Resource } from './resource.ts';
import { Snapshot } from './snapshot.ts';
import { stuckPods } from './stuck-pods.ts';

export function buildSnapshot(facts: Facts): Snapshot {
  const now = timeOfCollection(facts);
  const sightings = withSpelledKinds([...facts.sightings, ...statesInLogs(facts, now), ...mentionsIn(facts)]);
  const resources = groupByIdentity(sightings).map((group) => new Resource(group));
  for (const resource of resources) resource.object = summarized(resource, now);
  return new Snapshot(resources, facts, now);
}

/** Some collectors save no objects, and none can while the API server is down. The nodes' logs then stand in. */
function statesInLogs({ logs, sightings }: Facts, now: number | undefined): Sighting[] {
  if (sightings.some(({ object, form }) => object.kind === 'Pod' && form !== 'mention')) return [];
  const clocks = new HostClocks(logs, now);
  return [...stuckPods(logs, clocks), ...failedUnits(logs, sightings, clocks)];
}

/** All but the namespace of what makes two sightings the same object. */
function identity({ object }: Sighting, position: number): string {
  const { name } = object.metadata;
  if (object.kind === 'Event' && !name) {
    return `Event/${object.involvedObject?.name ?? `#${position}`}/${object.reason}/${object.message}`;
  }
  const node = object.kind === 'Unit' ? `/${object.spec?.nodeName}` : '';
  return `${qualifiedKind(object)}/${name ?? `#${position}`}${node}`;
}

function groupByIdentity(sightings: Sighting[]): Sighting[][] {
  let position = 0;
  const namesakes = groupBy(sightings, (sighting) => [identity(sighting, position++)]);
  const groups: Sighting[][] = [];
  for (const group of namesakes.values()) {
    if (group.length === 1) groups.push(group);
    else for (const part of splitByNamespace(group)) groups.push(part);
  }
  return groups;
}

/** A sighting with no namespace joins its namesake, if there is just one. */
function splitByNamespace(namesakes: Sighting[]): Iterable<Sighting[]> {
  const byNamespace = groupBy(namesakes, ({ object }) => [object.metadata.namespace || '']);
  if (byNamespace.size === 2 && byNamespace.has('')) return [namesakes];
  // A command line with no namespace adds nothing to objects that are known by theirs.
  if (byNamespace.size > 1 && byNamespace.get('')?.every(({ form }) => form === 'mention')) byNamespace.delete('');
  return byNamespace.values();
}

function summarized({ object, kind, sightings }: Resource, now: number | undefined): KubeObject {
  const computed = extended((kind === 'Pod' && podSummary(object, now)) || {}, agesOf(object, now));
  // kubectl's own columns are surer than those worked out from a `describe`, which omits fields.
  const isWhole = sightings.some(({ form }) => form === 'structured');
  const summary = isWhole ? extended(object.summary ?? {}, computed) : extended(computed, object.summary ?? {});
  return Object.keys(summary).length > 0 ? extended(object, { summary }) : object;
}
