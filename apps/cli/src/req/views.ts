import {
  type CheckResult,
  type CodeView,
  type Context,
  type Coverage,
  type CriterionView,
  headlineShares,
  historyOf,
  type Impact,
  type Justification,
  type Listed,
  percentText,
  type RequirementDetail,
  type RequirementView,
  type Share,
  signatureText,
  statusText,
} from '@codecharter/engine/requirements';
import { count, describeProblem } from '@codecharter/files';
import { table } from '../terminal.js';

const indent = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => line.split('\n')).map((line) => (line === '' ? '' : `  ${line}`));
const block = (heading: string, lines: readonly string[]): string[] =>
  lines.length === 0 ? [] : ['', heading, ...indent(lines)];
const codeText = ({ name, kind, file, line }: CodeView): string =>
  kind === 'file' ? name : `${name}  (${file}:${line})`;
const headline = (view: Pick<RequirementView, 'id' | 'title' | 'status' | 'pin'>): string =>
  `${view.id} [${statusText(view)}] ${view.title}`;

function listBlock<T>(heading: string, list: Listed<T> | undefined, render: (item: T) => readonly string[]): string[] {
  if (!list) return [];
  const hidden = list.total - list.items.length;
  return block(`${heading} (${list.total})`, [
    ...list.items.flatMap(render),
    ...(hidden > 0 ? [`and ${hidden} more; raise --limit`] : []),
  ]);
}

function criterionLines({ id, kind, text, state, reasons = [], verified }: CriterionView): string[] {
  const notes = [...reasons, ...(verified ? [`Verified by ${signatureText(verified)}`] : [])];
  return [`${id} [${state.replace('_', ' ')}] ${kind}: ${text || '(named by the code)'}`, ...indent(notes)];
}

export function listText({ total, items }: Listed<RequirementView>): string {
  if (total === 0) return 'No requirement was found.';
  const rows = items.map((view) => [view.id, statusText(view), view.priority, view.kind, view.title]);
  return `${table(['Id', 'Status', 'Priority', 'Kind', 'Title'], rows)}\n\n${count(total, 'requirement')}`;
}

export function detailText(detail: RequirementDetail & { readonly overlaps?: readonly string[] }): string {
  const { kind, priority, contract, section, file, line, prose, anchors, criteria, tests } = detail;
  const links = [
    ['Refines', detail.refines],
    ['Refined by', detail.refinedBy],
    ['Overlaps', detail.overlaps ?? []],
  ] as const;
  return [
    headline(detail),
    ...indent([
      [kind, priority, contract && 'contract', section && `in ${section}`].filter(Boolean).join(', '),
      `${file}:${line}`,
      ...links.flatMap(([label, ids]) => (ids.length > 0 ? `${label} ${ids.join(', ')}` : [])),
      ...historyOf(detail),
      ...(prose ? ['', prose] : []),
    ]),
    ...block('Changed since it was accepted', detail.staleReasons ?? []),
    ...block(
      'Code',
      anchors.length === 0
        ? ['None is anchored.']
        : anchors.flatMap(({ written, symbols }) =>
            symbols.length > 0 ? symbols.map(codeText) : `${written}  (broken)`,
          ),
    ),
    ...block(
      'Criteria',
      criteria.flatMap((criterion) => [
        ...criterionLines(criterion),
        ...indent(tests.filter((test) => test.criterion === criterion.id).map(codeText)),
      ]),
    ),
  ].join('\n');
}

const entry = (view: RequirementView, ...notes: readonly string[]): string[] => [
  headline(view),
  ...indent([...notes, ...(view.staleReasons ?? []), ...(view.prose ? [view.prose] : [])]),
];

export function contextText({ target, anchored, justified, refines, overlaps }: Context): string {
  const blocks = [
    ...listBlock('Anchored', anchored, (view) => [
      ...entry(view, `at ${view.anchor.name}`),
      ...indent(view.criteria.flatMap(criterionLines)),
    ]),
    ...listBlock('Justified by', justified, (view) =>
      entry(view, `${count(view.distance, 'step')} from ${view.anchor.name}`),
    ),
    ...listBlock('Refinement', refines, (view) =>
      entry(view, `${view.relation === 'parent' ? 'refined by' : 'refines'} ${view.of}`),
    ),
    ...listBlock('Overlapping', overlaps, (view) => [headline(view), `  with ${view.with} at ${view.anchor.name}`]),
  ];
  return [...target.map(codeText), ...(blocks.length > 0 ? blocks : ['', 'No requirement was found.'])].join('\n');
}

export function justificationText({ result, reason, target, requirements, candidates }: Justification): string {
  return [
    `${result}: ${reason}`,
    ...indent(target.map(codeText)),
    ...listBlock('Candidates', candidates, (view) => [codeText(view)]),
    ...listBlock('Requirements', requirements, (view) => {
      const from = view.anchor
        ? [`${view.distance === 0 ? 'at' : `${count(view.distance, 'step')} from`} ${codeText(view.anchor)}`]
        : [];
      return entry(view, ...(view.path?.map((step, index) => `${index === 0 ? '' : '-> '}${codeText(step)}`) ?? from));
    }),
  ].join('\n');
}

function impactLines({ touched, removed, reached }: Impact): string[] {
  const lines = [
    ...listBlock('Touched by the change', touched, (view) => [headline(view), ...indent(view.changes)]),
    ...listBlock('Removed by the change', removed, (view) => [headline(view)]),
    ...listBlock('Leading to changed code', reached, (view) => [
      headline(view),
      `  ${count(view.distance, 'step')} to ${view.changed.name}`,
    ]),
  ];
  return lines.length > 0 ? lines : ['', 'The change touches no requirement.'];
}

export function checkText({
  result,
  requirements,
  errors,
  warnings,
  issues,
  impact,
}: CheckResult & { readonly impact?: Impact }): string {
  return [
    ...issues.map((issue) => `[${issue.severity}] ${issue.kind}: ${describeProblem(issue)}`),
    ...(impact ? impactLines(impact) : []),
    '',
    `Check ${result}: ${count(requirements, 'requirement')}, ${count(errors, 'error')}, ${count(warnings, 'warning')}.`,
  ]
    .join('\n')
    .trimStart();
}

export function coverageText(coverage: Coverage): string {
  const text = (share: Share): string => `${percentText(share)} (${share.count} of ${share.total})`;
  const ids = (heading: string, { total, items }: Listed<string>): string[] =>
    block(`${heading} (${total})`, total === 0 ? [] : [items.join(', ') + (total > items.length ? ', ...' : '')]);
  const projects = coverage.projects.map(({ project, types, members }) => [project, text(types), text(members)]);
  return [
    Object.entries(coverage.statuses)
      .map(([status, amount]) => `${amount} ${status}`)
      .join(', '),
    '',
    ...headlineShares(coverage).map(([label, share]) => `${label.padEnd(23)}${text(share)}`),
    '',
    table(['Project', 'Types justified', 'Members justified'], projects),
    ...ids('Not anchored', coverage.unanchored),
    ...ids('Not verified', coverage.unverified),
    ...listBlock('Types that nothing justifies, largest first', coverage.unjustifiedTypes, (view) => [codeText(view)]),
  ].join('\n');
}
