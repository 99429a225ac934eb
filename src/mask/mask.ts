import { findSecretFields } from './secret-fields.ts';
import { findSecretShapes } from './secret-shapes.ts';
import type { SecretSpan } from './secret-span.ts';
import { MASK } from './secret-value.ts';

/** The credentials in a text, in order, those that overlap made one. */
export function findSecrets(text: string): SecretSpan[] {
  const spans = findSecretShapes(text);
  for (const span of findSecretFields(text)) spans.push(span);
  if (spans.length < 2) return spans;
  const merged: SecretSpan[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const previous = merged.at(-1);
    if (previous && span.start <= previous.end) {
      previous.end = Math.max(previous.end, span.end);
      previous.what ??= span.what;
    } else merged.push(span);
  }
  return merged;
}

/** The text with each credential replaced by `***`. Mask first and cut afterwards: half a credential is not known. */
export function maskText(text: string): string {
  let masked = '';
  let from = 0;
  for (const { start, end } of findSecrets(text)) {
    masked += text.slice(from, start) + MASK;
    from = end;
  }
  return masked + text.slice(from);
}
