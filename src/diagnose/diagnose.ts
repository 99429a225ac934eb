import type { Matches, StrayError } from '../match/match.ts';
import type { Run } from '../match/run.ts';
import { extended } from '../model/extended.ts';
import { groupBy } from '../model/group-by.ts';
import type { Pause } from '../model/pause.ts';
import type { Diagnosis, Report } from '../model/report.ts';
import { templateOf } from '../parse/logs/template.ts';
import { isUnwell } from '../snapshot/health.ts';
import { subjectRef } from '../snapshot/resource.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';
import { gatherAsides } from './asides.ts';
import { findChains } from './chains.ts';
import { coverageOf, looksLikeSeveralClusters } from './coverage.ts';
import { toEvidence } from './evidence.ts';
import { confidenceIn, type Draft, draftFinding, supports } from './findings.ts';
import { type Hiding, hiddenFor, ignoredFor, outOfScopeFor } from './hiding.ts';
import { Ledger } from './ledger.ts';
import { overviewOf } from './overview.ts';
import { PHRASES } from './phrases.ts';
import type { Chain } from './rank.ts';
import { drafter, worthQuoting } from './stray-quotes.ts';
import { familyOf, gatherTroubles, matchesOf, type Trouble } from './troubles.ts';
import { labelOf, type Voice, wordingOf } from './wording.ts';

export interface DiagnoseOptions extends Voice, Hiding {
  /** Lists hidden findings too. */
  all?: boolean;
  pause?: Pause;
}

const MOST_UNRECOGNISED = 20;

function recordChain(
  { root, effects }: Chain,
  draftOf: (trouble: Trouble) => Draft,
  ledger: Ledger,
  voice: Voice,
): Diagnosis {
  const rootDraft = draftOf(root);
  const ids = new Map([[root, ledger.add(rootDraft)]]);
  for (const effect of effects) {
    const draft = draftOf(effect);
    const [own, its] = [labelOf(effect.lead.subject), labelOf(effect.cause?.lead.subject)];
    if (effect.isCauseGuessed && own && its) draft.assumed.push(PHRASES[voice.language].causeGuessed(own, its));
    ids.set(effect, ledger.add({ ...draft, causedBy: [ids.get(effect.cause as Trouble) ?? ''] }));
  }
  const [rootId = '', ...effectIds] = ids.values();
  const verdict = root.lead.rule.role === 'cause' ? 'cause' : 'symptom';
  const confidence = confidenceIn({ root, effects }, rootDraft);
  // A cause that is not certain is checked as its symptom would be.
  const symptom = root.displaced.find(({ rule }) => rule.next);
  const needsCheck = confidence !== 'high' && rootDraft.next.length === 0 && symptom;
  const { next } = needsCheck ? wordingOf(symptom, voice) : rootDraft;
  return { root: rootId, verdict, confidence, effects: effectIds, next };
}

/** With no state, or with a part of the input unread, there is no clean bill of health. */
function isHealthy(snapshot: Snapshot, strays: StrayError[], excused: Set<unknown>): boolean {
  const checked = ['Pod', 'Node', 'Deployment', 'StatefulSet', 'DaemonSet'].flatMap((kind) => snapshot.all(kind));
  const states = checked
    .filter((resource) => !excused.has(familyOf(resource, snapshot)))
    .map((resource) => isUnwell(resource, snapshot));
  return states.includes(false) && !states.includes(true) && strays.length === 0 && snapshot.facts.notices.length === 0;
}

/** A name before the message may be all that marks a credential in it, so a line is masked whole first. */
function templateFor(text: string, known: string | undefined, { mask }: Voice): string {
  const masked = mask(text);
  return masked === text && known !== undefined ? known : templateOf(masked);
}

export async function diagnose(
  { matches, strays: unknown }: Matches,
  run: Run,
  options: DiagnoseOptions,
): Promise<Report> {
  const { snapshot } = run;
  const troubles = gatherTroubles(matches, snapshot);
  const chains = findChains(
    troubles.filter(({ lead }) => ignoredFor(lead, options) === undefined),
    run,
  );
  const shown = chains.filter(({ root, effects }) =>
    [root, ...effects].some(({ lead }) => !outOfScopeFor(lead, options)),
  );
  await options.pause?.();
  const strays = worthQuoting(unknown, troubles, snapshot);
  const draftOf = drafter(strays, snapshot, options);
  const ledger = new Ledger(options.all);
  const diagnoses = shown.map((chain) => recordChain(chain, draftOf, ledger, options));

  const diagnosed = new Set(shown.flatMap(({ root, effects }) => [root, ...effects]));
  const hidden = troubles.filter((trouble) => trouble.footing === 'failing' && !diagnosed.has(trouble));
  for (const trouble of hidden) ledger.add(draftOf(trouble), hiddenFor(trouble.lead, options));
  const told = new Set(
    [...diagnosed, ...hidden].flatMap((trouble) => matchesOf(trouble).filter((m) => supports(m, trouble.lead))),
  );
  const byReason = groupBy(matches, (match) => (told.has(match) ? [] : [hiddenFor(match, options) ?? null]));
  for (const [reason, group] of byReason) {
    for (const { lead, others, state } of gatherAsides(group, snapshot))
      ledger.add(draftFinding(lead, others, state, options), reason ?? undefined);
  }

  await options.pause?.();
  // A rule that makes a note of something unwell, such as a pod that has only just started, has accounted for it.
  const noted = matches.filter(({ rule, currency }) => rule.severity !== 'error' && currency === 'current');
  const excused = new Set(noted.map(({ subject }) => familyOf(subject, snapshot)));
  const remarks = looksLikeSeveralClusters(snapshot) ? [PHRASES[options.language].severalClusters] : [];
  const failedRules = [...run.failures].map(([rule, message]) => ({ rule, message: options.mask(message) }));
  return {
    schemaVersion: 1,
    status:
      diagnoses[0]?.verdict ??
      (hidden.length === 0 && isHealthy(snapshot, strays, excused) ? 'healthy' : 'unrecognised'),
    language: options.language,
    diagnoses,
    findings: ledger.findings,
    unrecognised: strays.slice(0, MOST_UNRECOGNISED).map(({ quote, template, count, owner }) => ({
      template: templateFor(quote.text, template, options),
      count,
      subject: subjectRef(owner),
      evidence: toEvidence(quote, options),
    })),
    hidden: ledger.hidden,
    leaks: snapshot.facts.leaks,
    cluster: overviewOf(snapshot),
    coverage: extended(coverageOf(snapshot), { remarks, failedRules }),
    notices: snapshot.facts.notices.map(({ file, message }) => ({ file, message: options.mask(message) })),
  };
}
