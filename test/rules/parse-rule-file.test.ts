import { describe, expect, test } from 'vitest';
import { analyze } from '../../src/analyze.ts';
import { parseRuleFile } from '../../src/rules/parse-rule-file.ts';
import { fillCommand } from '../../src/rules/placeholders.ts';
import { RuleSet } from '../../src/rules/rule-set.ts';

const RULE = `title: "{{subject}} lost {{shard}}"
category: application
severity: error
role: cause
match:
  text: shard is gone
  regex: '(?P<shard>\\w+) shard is gone'
explain: It is gone.
fix: Restore it.
next:
  - command: ls
    why: to see
  - command: pwd
    why: to know
`;
const parse = (text) => parseRuleFile({ file: 'r.yaml', id: 'r', text });

test('a valid rule has no problems', () => expect(parse(RULE).problems).toEqual([]));

test('no-break spaces are spaces', () =>
  expect(parse(RULE.replaceAll(' ', '\u00a0')).rules).toEqual(parse(RULE).rules));

test.each([
  ['category: application', 'category: aplication', 2, 'did you mean application?'],
  ['  regex:', '  regexp:', 7, 'did you mean regex?'],
  ['text: shard is gone', 'text: gone', 6, '8 characters or more'],
  ['  regex:', '  each: containers(object)\n  regex:', 7, 'expected no text or event beside it'],
  ['fix: Restore it.\n', '', 1, 'expected the field fix'],
  ["\\w+) shard is gone'", "\\w+ shard is gone'", 7, 'expected an RE2 pattern'],
  ['to know', 'to know {{shrd}}', 14, '{{shrd}} is never filled'],
  ['explain:', 'when: unwel(object)\nexplain:', 8, 'expected a CEL expression'],
  ['explain:', 'when: object.kind.matches("a")\nexplain:', 8, 'use like('],
  ['explain:', 'when: has(object.spec)\nexplain:', 8, 'use present('],
  ['explain:', 'let:\n  type: object.kind\nexplain:', 9, 'type is taken'],
  ['explain:', 'version: 2\nexplain:', 8, 'a later format'],
  ['category: application', 'category: APPLICATION', 2, 'did you mean application?'],
  ['explain:', 'when: unwel(object)\nexplain:', 8, 'did you mean unwell?'],
  ['explain:', 'when: unwell(objet)\nexplain:', 8, 'did you mean object?'],
  ['explain:', 'references: https://example.com\nexplain:', 8, 'expected a list'],
  ['explain: It is gone.', 'explain:', 8, 'is empty'],
  ['"{{subject}} lost {{shard}}"', '{{subject}} lost {{shard}}', 1, 'starts with a symbol'],
  ['text: shard', 'text: error: shard', 6, 'holds a colon'],
  ['  text:', '\ttext:', 6, 'indent with spaces'],
  ['title:', '```yaml\ntitle:', 1, 'Markdown fence'],
  ['role: cause', 'role: [cause', 5, 'expected YAML'],
])('%j as %j is refused at line %i', (before, after, line, message) => {
  const { problems, rules } = parse(RULE.replace(before, after));
  expect(rules).toEqual([]);
  expect(problems[0]).toEqual({ file: 'r.yaml', line, message: expect.stringContaining(message) });
});

describe('conditions have three values', () => {
  const json = JSON.stringify({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'a', uid: '1' },
    spec: {},
    status: { phase: 'Pending' },
  });
  const row = 'NAME   READY   STATUS   RESTARTS   AGE\na   0/1   Pending   0   1h\n';
  const reportOf = (when, content) => {
    const text = `{title: t, category: config, severity: error, role: cause, match: {kind: Pod}, explain: e, fix: f, when: "${when}"}`;
    return analyze([{ name: 'in', content }], { rules: new RuleSet([parse(text)]) });
  };

  test.each([
    ['size(object.spec.volumes) == 0', json, 1],
    ['size(object.spec.volumes) == 0', row, 0],
    ['size(object.spec.volumes) != 0', row, 0],
    ['size(object.spec.volumes) != 0 || true', row, 1],
    ['!known(object.spec.volumes)', row, 1],
    ["missing('Secret', 's')", json, 0],
    ["missing('Pod', 'b')", `$ kubectl get pods\n${row}`, 1],
    ["missing('Pod', 'b')", `$ kubectl get pods | grep a\n${row}`, 0],
  ])('%s (%#)', async (when, content, count) => expect((await reportOf(when, content)).findings).toHaveLength(count));

  test.each([
    ["when: object.metadata.name == 'a'", 2],
    ["when: object.metadata.name == 'b'", 0],
    ["when: captures.shard == 'west'", 1],
    ["let: {side: captures.shard}\nwhen: side == 'west'", 1],
    ["when: object.metadata.name == 'a'\nunless: \"!(captures.shard == 'east')\"", 1],
  ])('a text rule is judged for each capture that its conditions read: %s', async (conditions, count) => {
    const content = '$ kubectl logs a\nERROR east shard is gone\nERROR west shard is gone\n';
    const { findings } = await analyze([{ name: 'in', content }], { rules: new RuleSet([parse(RULE + conditions)]) });
    expect(findings.reduce((sum, finding) => sum + finding.count, 0)).toBe(count);
  });

  test.each([
    ['status.phase', json, 'fired', 'it matched'],
    ['[spec.volumes, status.phase]', json, 'fired', 'it matched'],
    ['spec.volumes', json, 'silent', 'the object has no spec.volumes'],
    ['spec.volumes', row, 'undecided', 'the input does not show spec.volumes'],
  ])('shows: %s (%#)', async (shows, content, outcome, reason) => {
    const text = `{title: t, category: config, severity: error, role: cause, match: {kind: Pod, shows: ${shows}}, explain: e, fix: f}`;
    const { why } = await analyze([{ name: 'in', content }], { rules: new RuleSet([parse(text)]), why: 'r' });
    expect(why).toMatchObject({ outcome, reasons: [{ reason: expect.stringContaining(reason) }] });
  });

  test('a rule that fails is reported, and the run goes on', async () => {
    const { coverage } = await reportOf('1 / (size(object.spec.volumes)) == 1', json);
    expect(coverage.failedRules).toMatchObject([{ rule: 'r' }]);
  });
});

test('values in commands are quoted for the shell', () => {
  const lookup = (name) => (name === 'pod' ? "a'$(b)" : undefined);
  expect(fillCommand('logs {{pod}} -c {{container}} -n {{namespace}}', lookup)).toBe("logs 'a'\\''$(b)' -n NAMESPACE");
});
