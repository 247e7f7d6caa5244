import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect } from '@jest/globals';
import { type CallControl, openToolbox, type Toolbox } from '../src/index.js';

export const CONFIG = '.codecharter/config.yml';

export const ruleOn = (suffix: string, severity = 'warn'): string =>
  `@name "No ${suffix}"\n@severity ${severity}\n@recommendation "Rename it."\nfrom t in Types where t.Name.EndsWith("${suffix}") select t\n`;

export const SHOP: Readonly<Record<string, string>> = {
  [CONFIG]: 'version: 1\n# Ours.\nrules:\n  - rules\n',
  'rules/no-manager.ccr': ruleOn('Manager'),
  'rules/no-helper.ccr': ruleOn('Helper', 'error'),
  'Shop.csproj': '<Project Sdk="Microsoft.NET.Sdk"></Project>',
  'Domain/Order.cs': 'namespace Shop.Domain;\npublic class Order { public void Pay() { } }\n',
  'Domain/OrderManager.cs':
    'namespace Shop.Domain;\npublic class OrderManager { public void Run(Order order) { order.Pay(); } }\n',
  'Web/WebHelper.cs':
    'namespace Shop.Web;\npublic class WebHelper { public void Post(Shop.Domain.OrderManager manager) { manager.Run(null); } }\n',
};

export function write(root: string, files: Readonly<Record<string, string>>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
}

export function git(root: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  return execFileSync('git', [...identity, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' });
}

export interface Answer extends Record<string, unknown> {
  readonly findings: { ruleId: string; entityName: string; severity: string }[];
  readonly notices?: string[];
  readonly message: string;
}

export const namesIn = ({ findings }: Pick<Answer, 'findings'>): string[] =>
  findings.map(({ entityName }) => entityName.split('.').at(-1) ?? '');

/** A toolbox that was started in a repository of its own, for one test file. */
export function useToolbox() {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'mcp tööls ')));
  const repository = (files = SHOP): string => {
    const root = mkdtempSync(join(scratch, 'shop'));
    write(root, files);
    git(root, 'init', '--initial-branch=main');
    git(root, 'add', '.');
    git(root, 'commit', '--message=Start');
    return root;
  };
  const cwd = repository();
  let toolbox: Toolbox;
  beforeAll(async () => {
    toolbox = await openToolbox({ cwd, toolsets: ['analysis', 'graph', 'authoring', 'config'] });
  });
  afterAll(async () => {
    await toolbox.close();
    rmSync(scratch, { recursive: true, force: true });
  });
  const expecting =
    (isError: boolean) =>
    async (name: string, input: Record<string, unknown>, control?: CallControl): Promise<Answer> => {
      const result = await toolbox.callTool(name, input, control);
      expect(result.isError ? result.content[0].text : 'no error').toMatch(isError ? /"error":/ : /^no error$/);
      return result.structuredContent as Answer;
    };
  return { cwd, repository, call: expecting(false), refusal: expecting(true) };
}
