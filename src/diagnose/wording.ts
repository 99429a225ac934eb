import { MASK } from '../mask/secret-value.ts';
import type { Match } from '../match/match.ts';
import { extended } from '../model/extended.ts';
import type { Finding, Language } from '../model/report.ts';
import { showValue } from '../rules/cel/view.ts';
import { fillCommand, fillText, type Lookup } from '../rules/placeholders.ts';
import type { Resource } from '../snapshot/resource.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { isWorkload, workloadMembers, workloadName } from '../snapshot/workloads.ts';
import { PHRASES } from './phrases.ts';

/** How a report is worded. */
export interface Voice {
  language: Language;
  mask(text: string): string;
}

const LONGEST_VALUE = 300;
const SPOKEN_KINDS = new Map(
  Object.entries({
    Pod: 'pod',
    Node: 'node',
    Unit: 'unit',
    PersistentVolumeClaim: 'claim',
    PersistentVolume: 'volume',
  }),
);

/** `pod shop/web-0` */
export function labelOf(resource: Resource | undefined): string | undefined {
  if (!resource?.name) return undefined;
  const { kind, namespace, name } = resource.ref;
  return `${SPOKEN_KINDS.get(kind) ?? kind} ${namespace ? `${namespace}/` : ''}${name}`;
}

/** A pod that a post only speaks of, as `redis`, has another name in the cluster. */
function hasPodName(resource: Resource, snapshot: Snapshot): boolean {
  return (
    resource.kind === 'Pod' && (workloadName(resource) !== resource.name || snapshot.find(resource.ref) !== undefined)
  );
}

function builtInValues({ subject, scope, container }: Match): Record<string, string | undefined> {
  const { object } = scope;
  const related = [object, subject].filter((resource) => resource?.name);
  const member = related.find((resource) => resource && isWorkload(resource));
  const members = member ? workloadMembers(member, scope.run.snapshot) : [];
  return {
    subject: labelOf(subject),
    source: labelOf(object),
    kind: subject?.object.kind.toLowerCase(),
    name: subject?.name,
    namespace: subject?.namespace ?? object?.namespace ?? members.find(({ namespace }) => namespace)?.namespace,
    pod: [member, ...members].find((resource) => resource && hasPodName(resource, scope.run.snapshot))?.name,
    container,
    workload: members[0] && `${members[0].kind.toLowerCase()}/${members[0].name}`,
    node: related
      .map((resource) => (resource?.kind === 'Node' ? resource.name : resource?.object.spec?.nodeName))
      .find(Boolean),
  };
}

/** Out of its line, a password is no longer known for one. So a capture that masking takes from the line is masked too. */
function maskedCapture(capture: string, { quotes }: Match, { mask }: Voice): string {
  const masked = mask(capture);
  const line = masked === capture ? quotes.find(({ text }) => text.includes(capture))?.text : undefined;
  return line === undefined || mask(line).includes(capture) ? masked : MASK;
}

/** A `let` value, else a capture, else what every rule can name. */
function lookupFor(match: Match, voice: Voice): Lookup {
  const { scope, rule } = match;
  const values = extended(builtInValues(match), scope.captures);
  return (name) => {
    const own = rule.let && Object.hasOwn(rule.let, name) ? scope.value(name) : undefined;
    const value = own === undefined ? (Object.hasOwn(values, name) && values[name]) || '' : showValue(own);
    const text = value === scope.captures[name] ? maskedCapture(value, match, voice) : voice.mask(value);
    return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text || undefined;
  };
}

type Wording = Pick<Finding, 'title' | 'explain' | 'fix' | 'caution' | 'next' | 'assumed'>;

/** A rule's text with the match's names in it. A rule with no translation speaks English. */
export function wordingOf(match: Match, voice: Voice): Wording {
  const { rule, scope } = match;
  const translation = voice.language === 'zh' ? rule.zh : undefined;
  const { title, explain, fix = '', caution, assumes } = translation ? { ...rule, ...translation } : rule;
  const lookup = lookupFor(match, voice);
  const someone = PHRASES[translation ? 'zh' : 'en'].someone((match.basis ?? match).rule.match.from);
  const fill = (template: string): string =>
    fillText(template.trim(), lookup, (name) => (name === 'subject' || name === 'source' ? someone : undefined));
  const phrases = PHRASES[voice.language];
  const owner = match.isOwnerGuessed ? labelOf(scope.object) : undefined;
  return {
    title: fill(title),
    explain: fill(explain),
    fix: fill(fix),
    ...(caution && { caution: fill(caution) }),
    next: (rule.next ?? []).map(({ command, why }, i) => ({
      command: fillCommand(command, lookup),
      why: fill(translation?.next?.[i] ?? why),
    })),
    assumed: [
      ...(assumes ? [fill(assumes)] : []),
      ...scope.assumedLists.map(phrases.listWhole),
      ...(owner ? [phrases.ownerGuessed(owner)] : []),
      ...(match.isSubjectGuessed ? [phrases.causeGuessed(fill('{{source}}'), fill('{{subject}}'))] : []),
    ],
  };
}
