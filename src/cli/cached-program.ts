import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { Script } from 'node:vm';
import { isMainThread } from 'node:worker_threads';

/**
 * Where the bytecode of a program is kept. V8 refuses that of another version or of other flags, but does not tell
 * apart all builds of Node, so the name does. A batch's workers start after our flags are set, and need their own.
 */
export function cacheOf(program: string, thread: 'main' | 'worker'): string {
  return `${program}.${process.version}-${process.platform}-${process.arch}.${thread}.cache`;
}

/** Compiles a CommonJS bundle, which is ASCII, from the bytecode that the build left if that fits this Node. */
export function compileProgram(program: string): Script {
  const cache = cacheOf(program, isMainThread ? 'main' : 'worker');
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const source = `(function (require, __filename, __dirname) {${readFileSync(program, 'latin1')}\n})`;
  return new Script(source, { filename: basename(program), cachedData });
}

export function runProgram(script: Script, program: string): void {
  script.runInThisContext()(require, program, dirname(program));
}
