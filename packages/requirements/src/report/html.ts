import { describeProblem, printable } from '@codecharter/files';
import type { CodeView } from '../code/symbols.js';
import type { CriterionView, RequirementDetail } from '../views.js';
import type { Matrix } from './matrix.js';
import { headlineShares, historyOf, percentText, signatureText } from './words.js';

const STYLE = `
:root { color-scheme: light dark; --line: #d5d9e0; --dim: #59636e; --good: #17692f; --bad: #b3261e; --warn: #8a5a00; --panel: #f5f6f8; }
@media (prefers-color-scheme: dark) { :root { --line: #3a404a; --dim: #a0a9b5; --good: #62d083; --bad: #ff8f86; --warn: #ecc05a; --panel: #1e2228; } }
body { font: 14px/1.45 system-ui, sans-serif; margin: 2rem auto; max-width: 96rem; padding: 0 1.5rem; }
h1 { margin-bottom: .25rem; } h2 { font-size: 1.1rem; margin-top: 2rem; } p { margin: .3rem 0; } a { color: inherit; }
dl { display: flex; flex-wrap: wrap; gap: .75rem; } dl div { background: var(--panel); border-radius: 6px; flex: 1 1 10rem; padding: .7rem 1rem; }
dd { margin: 0; } dd b { font-size: 1.5rem; margin-right: .3rem; }
table { border-collapse: collapse; table-layout: fixed; width: 100%; min-width: 48rem; }
th, td { border-bottom: 1px solid var(--line); overflow-wrap: anywhere; padding: .6rem; text-align: left; vertical-align: top; }
thead th { background: var(--panel); position: sticky; top: 0; } thead th:nth-child(2) { width: 18%; } tbody th { font-weight: normal; }
tr { scroll-margin-top: 3rem; } tr:target { background: var(--panel); } li { margin-bottom: .3rem; overflow-wrap: anywhere; }
code { font: 12.5px ui-monospace, monospace; } small, dt, summary { color: var(--dim); } small { display: block; } details p { white-space: pre-wrap; }
.tag { border: 1px solid; border-radius: 1em; color: var(--dim); font-size: 12px; padding: 0 .5em; white-space: nowrap; }
.accepted, .passed { color: var(--good); } .failed, .broken, .error, .inconclusive { color: var(--bad); } .stale, .undecided, .warn, .proposed { color: var(--warn); }`;

const text = (value: string): string =>
  printable(value).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
/** Lets a long name wrap at its dots and slashes. */
const name = (value: string): string => text(value).replace(/[./(]/g, '$&<wbr>');
const tag = (state: string): string => `<span class="tag ${text(state)}">${text(state.replace('_', ' '))}</span>`;
const small = (lines: readonly string[]): string => lines.map((line) => `<small>${name(line)}</small>`).join('');
const link = (id: string): string => `<a href="#${text(encodeURIComponent(id.toUpperCase()))}">${text(id)}</a>`;
const code = (view: CodeView): string =>
  `<p><code>${name(view.name)}</code>${view.kind === 'file' ? '' : small([`${view.file}:${view.line}`])}</p>`;

function criterionCell(
  row: RequirementDetail,
  { id, kind, text: words, state, reasons = [], verified }: CriterionView,
): string {
  const tests = row.tests.filter(({ criterion }) => criterion === id).map((test) => `${test.file}:${test.line}`);
  const notes = [...tests, ...reasons, ...(verified ? [`Verified by ${signatureText(verified)}`] : [])];
  return `<p>${tag(state)} <b>${text(id)}</b> ${kind}: ${name(words)}${small(notes)}</p>`;
}

function rowOf(row: RequirementDetail): string {
  const { id, title, section, kind, priority, contract, file, line, refines, prose } = row;
  const facts = [section, kind, priority, contract ? 'contract' : ''].filter(Boolean).join(' · ');
  const heading = [
    `<b>${text(id)}</b> ${text(title)}`,
    small([facts, `${file}:${line}`]),
    refines.length > 0 ? `<small>Refines ${refines.map(link).join(', ')}</small>` : '',
    prose ? `<details><summary>Text</summary><p>${text(prose)}</p></details>` : '',
  ];
  const status = [
    tag(row.status),
    row.pin === 'stale' ? ` ${tag('stale')}` : '',
    small([...(row.staleReasons ?? []), ...historyOf(row)]),
  ];
  const anchors = row.anchors.map(({ written, symbols }) =>
    symbols.length > 0 ? symbols.map(code).join('') : `<p>${tag('broken')} <code>${name(written)}</code></p>`,
  );
  const cells = [status, anchors, row.criteria.map((criterion) => criterionCell(row, criterion))];
  const data = cells.map((parts) => `<td>${parts.join('') || '<small>None</small>'}</td>`).join('');
  return `<tr id="${text(id.toUpperCase())}"><th scope="row">${heading.join('')}</th>${data}</tr>`;
}

/** One file with no script, which loads nothing. */
export function matrixHtml({ rows, coverage, check }: Matrix): string {
  const shares = headlineShares(coverage).map(
    ([label, share]) =>
      `<div><dt>${label}</dt><dd><b>${percentText(share)}</b> ${share.count} of ${share.total}</dd></div>`,
  );
  const counts = Object.entries(coverage.statuses).map(([status, count]) => `${count} ${status}`);
  const problems = [
    ...check.inconclusive.map((reason) => `<li>${tag('inconclusive')} ${text(reason)}</li>`),
    ...check.issues
      .filter(({ kind }) => !['stale', 'failing', 'unverified'].includes(kind))
      .map((issue) => `<li>${tag(issue.severity)} ${text(describeProblem(issue))}</li>`),
  ];
  const headings = ['Requirement', 'Status', 'Code', 'Criteria'].map((heading) => `<th scope="col">${heading}</th>`);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Traceability matrix</title>
<style>${STYLE}</style>
<h1>Traceability matrix</h1>
<p>Check ${tag(check.result)} ${counts.join(' · ')}</p>
<dl>${shares.join('')}</dl>
${problems.length > 0 ? `<h2>Problems</h2><ul>${problems.join('\n')}</ul>` : ''}
<h2>Requirements</h2>
<table><thead><tr>${headings.join('')}</tr></thead><tbody>
${rows.map(rowOf).join('\n')}
</tbody></table>
</html>
`;
}
