import fc from 'fast-check';
import { dump, load } from 'js-yaml';
import { expect, it } from 'vitest';
import { dropNulls } from '../../../src/parse/structured/normalize.ts';
import { readPrintedYaml } from '../../../src/parse/structured/printed-yaml.ts';
import { pod } from './recorder.ts';

const asJson = (value) => JSON.parse(JSON.stringify(value));
const read = (text, maxDepth = 100) => readPrintedYaml(text, (snippet) => asJson(load(snippet)), maxDepth);
const viaJsYaml = (text) => dropNulls(asJson(load(text)), false);

const word = fc.constantFrom(...'pull failed 0 7 1e3 0x1f true True null ~ 说'.split(' '), ...' :#-"\'\\\n\t.[{*|');
const scalar = fc.oneof(
  fc.string({ unit: word, maxLength: 30, size: 'max' }),
  fc.string({ unit: word, maxLength: 2 }),
  fc.integer(),
  fc.boolean(),
);
const { map } = fc.letrec((tie) => ({
  map: fc.dictionary(fc.constantFrom('name', 'a.b/c', '.d'), tie('value'), { minKeys: 1, noNullPrototype: true }),
  value: fc.oneof({ maxDepth: 3 }, scalar, fc.array(tie('value'), { maxLength: 3 }), tie('map')),
}));

it('agrees with js-yaml on whatever js-yaml prints', () => {
  const property = fc.property(map, fc.boolean(), (value, seqNoIndent) => {
    const text = dump(value, { seqNoIndent, lineWidth: 30, noRefs: true });
    expect(read(text)).toEqual(viaJsYaml(text));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('agrees with js-yaml on damaged text, or gives up', () => {
  const printed = `${dump(pod('a'), { seqNoIndent: true })}note: could not\n  reach it\nquoted: "a\n  b"\n`;
  const property = fc.property(
    fc.nat(printed.length),
    fc.nat(3),
    fc.string({ unit: word, maxLength: 3 }),
    (at, length, junk) => {
      const text = `${printed.slice(0, at)}${junk}${printed.slice(at + length)}\n`;
      let values: unknown[];
      try {
        values = [read(text), viaJsYaml(text)];
      } catch {
        return;
      }
      expect(values[0]).toEqual(values[1]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

it('needs no full parser for what kubectl usually prints', () => {
  const text = '- count: 2\n  message: Back-off pulling\n    image "till:1"\n  source: {}\n  args:\n  - --port=80\n';
  expect(readPrintedYaml(text, () => expect.unreachable(), 100)).toEqual([
    { count: 2, message: 'Back-off pulling image "till:1"', source: {}, args: ['--port=80'] },
  ]);
});

it('reads a text that is longer than its buffer, and a short one after it', () => {
  const value = { data: Array.from({ length: 3000 }, (_, i) => `pod ${i} ${'说'.repeat(40)}`) };
  expect(read(dump(value))).toEqual(value);
  expect(read('name: web')).toEqual({ name: 'web' });
});

it('keeps apart more values than its pool of strings holds', () => {
  const names = Array.from({ length: 30_000 }, (_, i) => `pod-${i % 20_000}`);
  expect(read(dump({ names }))).toEqual({ names });
});

it.each([
  ['a key that would set the prototype', '__proto__:\n  kind: Pod\n', 100],
  ['a text that is too deep', 'a:\n  b:\n    c: {}\n', 3],
  ['a collection in flow style', 'args: [a, b]\n', 100],
])('leaves %s to the full parser', (_, text, maxDepth) => {
  expect(() => read(text, maxDepth)).toThrow(SyntaxError);
});

it('keeps a last line of spaces in a block of text', () => {
  expect(read('script: |-\n  pull\n   \nname: web\n')).toEqual({ script: 'pull\n ', name: 'web' });
});
