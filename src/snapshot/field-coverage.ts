import type { Sighting } from '../model/facts.ts';
import type { FieldPath } from '../model/object.ts';

/** Whether a sighting would have shown the field, so that its lack means that the field is not set. */
export function covers(sighting: Sighting, path: FieldPath): boolean {
  if (path[0] === 'summary' || (sighting.form === 'manifest' && path[0] === 'status')) return false;
  if (sighting.covers[0] === '*') return true;
  let dotted = '';
  for (const step of path) if (typeof step === 'string') dotted += dotted ? `.${step}` : step;
  for (const pattern of sighting.covers) {
    if (pattern.endsWith('*') ? `${dotted}.`.startsWith(pattern.slice(0, -1)) : dotted === pattern) return true;
  }
  return false;
}
