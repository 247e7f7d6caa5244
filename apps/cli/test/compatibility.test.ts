import { hashOf } from '@codecharter/files';
import { describe, expect, test } from '@jest/globals';
import { isWriteDenied } from './pathrule/run-pathrule.js';
import { writeFiles } from './run-cli.js';
import { filesIn, run, STORED, storedWorkspace } from './stored-workspace.js';

const BASELINE = '.codecharter/baseline.json';
const pathOf = (pattern: RegExp) => Object.keys(STORED).find((path) => pattern.test(path)) ?? '';
const edited = (path: string, from: string | RegExp, to: string) => ({ [path]: STORED[path]?.replace(from, to) ?? '' });

describe('the files of the first release', () => {
  const root = storedWorkspace();

  test('are frozen: a change that fails a test here needs a new format version, not new samples', () => {
    const texts = Object.entries(STORED).map(([path, text]) => `${path}\n${text.replaceAll('\r\n', '\n')}`);
    expect(hashOf(...texts.sort())).toBe('a9ae43357ae748d40600cd19c7bf30e4');
  });

  test('config, rules, profile and suppression comments give the same findings', () => {
    const { summary, violations } = run(root, 'codecharter analyze --output json').json();
    expect(
      violations
        .map(({ severity, ruleId, entityName }: Record<string, string>) => `${severity} ${ruleId} ${entityName}`)
        .sort(),
    ).toEqual([
      'error no-public-setter Shop.Invoice.Cents',
      'info no-manager web/price.ts:CartManager',
      'warn few-parameters Shop.Invoice.Total',
      'warn no-manager Shop.Legacy.StockManager',
    ]);
    expect(summary.suppressed).toBe(3);
  });

  test('the baseline matches each of them, and is what would be written today', () => {
    expect(run(root, `codecharter analyze --fail-on info --baseline ${BASELINE}`)).toMatchObject({
      status: 0,
      output: expect.stringContaining('4 in the baseline'),
    });
    run(root, `codecharter analyze --write-baseline ${BASELINE}`);
    expect(filesIn(root)[BASELINE]).toBe(STORED[BASELINE]);
  });

  test('the spec passes', () => {
    expect(run(root, 'codecharter test rules/no-public-setter.ccr')).toMatchObject({
      status: 0,
      output: expect.stringContaining('2 passed'),
    });
  });

  test('each requirement keeps its status, and no pin is stale until its code changes', () => {
    const { items } = run(root, 'codecharter req list --format json').json();
    expect(items.map(({ status, pin }: Record<string, string>) => pin ?? status)).toEqual([
      'fresh',
      'fresh',
      'retired',
      'proposed',
      'draft',
    ]);
    expect(run(root, 'codecharter req check --format json').json()).toMatchObject({ result: 'passed', issues: [] });
    const changed = storedWorkspace({
      ...edited('src/Shop/Invoice.cs', 'net + tax', 'net - tax'),
      ...edited('web/price.ts', '100', '10'),
    });
    expect(run(changed, 'codecharter req check').output).toMatch(/BILL-1 is stale.*BILL-2 is stale/s);
  });

  test('approvals arm, and the waiver and the revocation hold', () => {
    const changed = storedWorkspace({
      'src/Shop/Money.cs': 'using Serilog;\nclass MoneyHelper { double sum; }',
      'src/Reports/Sums.txt': 'double',
      'web/warn.ts': 'alert(1);',
    });
    const { data } = run(changed, 'pathrule check --json').json();
    expect(data.violations.map(({ path, sentence }: Record<string, string>) => `${path} ${sentence}`).sort()).toEqual([
      'src/Shop/Money.cs Never add a helper class.',
      'src/Shop/Money.cs Never log.',
      'src/Shop/Money.cs Never store money as a double.',
    ]);
    expect(data.inconclusive).toEqual([]);
    expect(isWriteDenied(root, 'src/notes.txt', 'double')).toBe(true);
  });

  test('a deleted path rule can be restored', () => {
    expect(run(storedWorkspace(), 'pathrule rule restore be-brief --json').stdout).toContain('Keep comments short.');
  });

  test("our regions and entries in clients' files are still known as ours", () => {
    const installed = storedWorkspace();
    for (const client of ['claude-code', 'codex', 'cursor']) run(installed, `pathrule uninstall ${client}`);
    run(installed, 'pathrule sync');
    const left = Object.entries(filesIn(installed)).filter(([path]) => !path.startsWith('.pathrule/'));
    expect(left.filter(([, text]) => text.includes('pathrule'))).toEqual([]);
    expect(filesIn(installed)['AGENTS.md']).toBe('# Shop\n\nText that a person wrote.\n');
  });

  test('the record of a coverage run is judged again', () => {
    expect(run(root, 'codecharter coverage --skip-tests')).toMatchObject({
      status: 0,
      output: expect.stringContaining('66.66%'),
    });
  });
});

describe('a file in a newer format is refused by name, and nothing is written', () => {
  const DRAFTS = { 'drafts/no-public-setter.ccr': 'Types', 'drafts/no-public-setter.spec.md': '# A spec' };
  const ANALYZE = 'codecharter analyze';
  const SAVE = 'codecharter rules save drafts/no-public-setter.ccr --overwrite';
  const ADD = 'pathrule rule add --path / --name New --body Text.';
  const RECORD = pathOf(/run\.json$/);

  test.each<[string, RegExp, string, string[]]>([
    ['.codecharter/config.yml', /version: 1/, 'version: 2', [ANALYZE, 'codecharter config add exclude x']],
    ['rules/no-public-setter.ccr', /^/, '@format 2\nsyntax { of the future }\n', [ANALYZE, SAVE]],
    ['rules/no-public-setter.spec.md', /^/, '<!-- codecharter-format: 2 -->\n', ['codecharter test rules', SAVE]],
    [
      'profile/package.json',
      /"formatVersion": 1/,
      '"formatVersion": 2',
      [ANALYZE, 'codecharter rules pack rules --name a --version 1.0.0 --out profile'],
    ],
    [
      BASELINE,
      /"version": 1/,
      '"version": 2',
      [`${ANALYZE} --baseline ${BASELINE}`, `${ANALYZE} --write-baseline ${BASELINE}`],
    ],
    [
      'docs/billing.req.md',
      /format: 1/,
      'format: 2',
      ['codecharter req check --fail-on stale', 'codecharter req bind BILL-4 Invoice'],
    ],
    [
      '.codecharter/requirements.pins.json',
      /"version": 1/,
      '"version": 2',
      ['codecharter req check', 'codecharter req request-acceptance BILL-5'],
    ],
    [
      '.pathrule/rules/no-alerts.md',
      /format: 1/,
      'format: 2',
      ['pathrule check', 'pathrule sync', 'pathrule rule delete no-alerts'],
    ],
    [pathOf(/\.revocation\./), /"format": 1/, '"format": 2', ['pathrule check', ADD]],
    [
      '.pathrule/settings.yml',
      /format: 1/,
      'format: 2\nnew_key: 1',
      ['pathrule check', 'pathrule install gemini', 'pathrule uninstall codex'],
    ],
    ['AGENTS.md', /pathrule:begin/, 'pathrule:begin format=2', ['pathrule sync']],
    [RECORD, /"version": 1/, '"version": 2', ['codecharter coverage --skip-tests']],
  ])('%s', (path, from, to, commands) => {
    const root = storedWorkspace({ ...DRAFTS, ...edited(path, from, to) });
    const before = filesIn(root);
    for (const command of commands) {
      const { status, output } = run(root, command);
      expect({ command, output }).toEqual({ command, output: expect.stringContaining('has format version 2') });
      expect(output).toContain(path);
      expect(status).not.toBe(0);
      expect(filesIn(root)).toEqual(before);
    }
  });

  test('with on_error: deny, the hook denies an edit that such a record may forbid', () => {
    const root = storedWorkspace({ '.pathrule/settings.yml': 'on_error: deny' });
    expect(isWriteDenied(root, 'notes.txt', 'text')).toBe(false);
    writeFiles(root, { '.pathrule/approvals/new.json': '{"format": 2}' });
    expect(isWriteDenied(root, 'notes.txt', 'text')).toBe(true);
  });

  test('a new coverage run does not clear away such a record', () => {
    const root = storedWorkspace();
    writeFiles(root, { [RECORD]: '{"version": 2}' });
    expect(run(root, 'codecharter coverage').status).toBe(0);
    expect(filesIn(root)[RECORD]).toBe('{"version": 2}');
  });
});
