import { fileURLToPath } from 'node:url';
import type { RuleFile } from '@codecharter/analysis';
import { diskFiles } from '@codecharter/files';
import { findSpecs } from './specs/find-specs.js';

const examplesFolder: string = fileURLToPath(new URL('../examples', import.meta.url));

/** Rules that name a team's own namespaces and types, and so can be in no catalogue. Each comes with its spec. */
export async function readExamples(): Promise<{ rule: RuleFile; spec: string }[]> {
  const { specs } = await findSpecs(diskFiles(examplesFolder), '');
  return specs.flatMap(({ rule, text }) => (rule ? { rule, spec: text } : []));
}
