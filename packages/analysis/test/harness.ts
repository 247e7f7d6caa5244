import { loadConfig } from '@codecharter/config';
import { memoryFiles } from '@codecharter/files';
import { csharp } from '@codecharter/lang-csharp';
import { CodeModel } from '@codecharter/model';
import { Workspace } from '@codecharter/workspace';
import { analyzeModel, loadRuleSet, readCatalogue } from '../src/index.js';

export const project = (items = '') =>
  `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><TargetFramework>net8.0</TargetFramework><ImplicitUsings>enable</ImplicitUsings></PropertyGroup><ItemGroup>${items}</ItemGroup></Project>`;

export const newWorkspace = () => new Workspace({ languages: [csharp], cacheDirectory: false, workers: 0 });

const catalogue = await readCatalogue(
  memoryFiles({
    'profiles.json': JSON.stringify({
      version: '1.2.0',
      profiles: {
        recommended: { description: '', rules: ['every-enum'] },
        standard: { description: '', includes: ['recommended'], rules: ['every-struct'] },
      },
    }),
    'catalogue/every-enum.ccr': 'Types.Where(t => t.Kind == "Enum" && !t.DerivesFrom("Nowhere"))',
    'catalogue/every-struct.ccr': 'Types.Where(t => t.Kind == "Struct")',
  }),
);

/** Analyses files in memory. Pass one workspace to several runs to give them a cache. */
export async function run(texts: Record<string, string>, options = {}) {
  const { workspace = newWorkspace(), target = '', ...rest } = options;
  const files = memoryFiles(texts);
  const config = await loadConfig(files);
  const { snapshot } = await workspace.load({ files, target });
  const ruleSet = await loadRuleSet({ files, config, catalogue, ...rest });
  return analyzeModel(new CodeModel(snapshot, workspace.results), ruleSet, config, rest);
}

export const names = (result) => result.findings.map((finding) => finding.entityName);
export const reasons = (result) => result.inconclusive.map(({ reason }) => reason);
