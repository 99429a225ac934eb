import { expect, test } from 'vitest';
import { Remembered } from '../src/model/remembered.ts';

test('a value is worked out once, and again after the memory was full', () => {
  const [remembered, asked] = [new Remembered(2), []];
  const values = [...'ababca'].map((key) => remembered.get(key, () => asked.push(key)));
  expect(values).toEqual([1, 2, 1, 2, 3, 4]);
});
