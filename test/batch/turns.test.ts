import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inTurns, TurnBoard } from '../../src/batch/pool/turns.ts';

test('jobs run a stage each in turn, and the board names the one that runs', async () => {
  const board = new TurnBoard();
  const seen = [];
  const jobOf = (name, stages) => async (pause) => {
    for (let stage = 1; stage <= stages; stage++) {
      if (stage > 1) await pause();
      // Waiting for anything else keeps the turn.
      await setTimeout(1);
      seen.push(`${name}${stage} as ${board.read().job}`);
    }
    return name;
  };
  expect(board.read()).toBeUndefined();
  expect(await inTurns([jobOf('a', 3), jobOf('b', 1), jobOf('c', 2)], board)).toEqual(['a', 'b', 'c']);
  expect(seen).toEqual(['a1 as 0', 'b1 as 1', 'c1 as 2', 'a2 as 0', 'c2 as 2', 'a3 as 0']);
});

test("the board holds the time of a job's own earlier turns", async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const board = new TurnBoard();
  const jobOf = (ms) => async (pause) => {
    for (const _ of [1, 2]) {
      vi.advanceTimersByTime(ms);
      await pause();
    }
    return board.read().spentMs;
  };
  expect(await inTurns([jobOf(5), jobOf(700)], board)).toEqual([10, 1400]);
});
