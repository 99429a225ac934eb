import type { Report } from '../model/report.ts';
import { printableJson } from './printable.ts';

export function formatJson(report: Report): string {
  return `${printableJson(report, 2)}\n`;
}
