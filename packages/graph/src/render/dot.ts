import { COLORS, type Diagram } from './diagram.js';
import { printable } from './printable.js';

export function renderDot({ caption, nodes, edges }: Diagram): string {
  const statements = [
    `graph [rankdir=LR, labelloc=t, fontname="Helvetica", label=${label(caption)}]`,
    'node [shape=box, style="rounded,filled", fillcolor="#f6f8fa", fontname="Helvetica"]',
    'edge [fontname="Helvetica", fontsize=11]',
    ...nodes.map(({ id, lines, emphasis }) => {
      const colors = emphasis ? `, color="${COLORS[emphasis].stroke}", fillcolor="${COLORS[emphasis].fill}"` : '';
      return `${identifier(id)} [label=${label(lines)}${colors}]`;
    }),
    ...edges.map(({ sourceId, targetId, label: text, emphasis }) => {
      const colors = emphasis ? `, color="${COLORS[emphasis].stroke}", penwidth=2` : '';
      return `${identifier(sourceId)} -> ${identifier(targetId)} [label=${label([text])}${colors}]`;
    }),
  ];
  return `digraph coupling {\n${statements.map((statement) => `  ${statement};\n`).join('')}}\n`;
}

function identifier(id: string): string {
  return `"${escaped(printable(id))}"`;
}

/** Graphviz reads HTML entities in plain labels too. */
function label(lines: readonly string[]): string {
  return `"${lines.map((line) => escaped(line).replaceAll('&', '&amp;')).join('\\n')}"`;
}

function escaped(text: string): string {
  return text.replace(/["\\]/g, '\\$&');
}
