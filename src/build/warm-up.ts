import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { cacheOf, compileProgram, runProgram } from '../cli/cached-program.ts';
import { tuneV8, tuneV8ForBatch } from '../cli/tune-v8.ts';

/** V8 compiles a function on its first call, so the cache holds only what these runs reach. */
const RUNS = [
  ['samples/ldap-thread.txt'],
  ['samples/helm-thread.txt', '-o', 'markdown'],
  ['analyze', 'samples/jaeger-thread.txt', '-o', 'json'],
  ['samples/bundle'],
];

async function warmUp(program: string, archive: string): Promise<void> {
  const script = compileProgram(program);
  for (const args of [...RUNS, [archive]]) {
    process.argv = [process.execPath, program, ...args, '--no-config'];
    runProgram(script, program);
    // The program is done when nothing is left to wait for. Node says so again only if it was kept awake meanwhile.
    await Promise.all([setImmediate(), once(process, 'beforeExit')]);
    if (process.exitCode) return;
  }
  writeFileSync(cacheOf(program, 'main'), script.createCachedData());
  tuneV8();
  tuneV8ForBatch();
  writeFileSync(cacheOf(program, 'worker'), script.createCachedData());
}

warmUp(process.argv[2] ?? '', process.argv[3] ?? '');
