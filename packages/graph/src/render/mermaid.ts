import { COLORS, type Diagram } from './diagram.js';

// Mermaid refuses a larger diagram, and the diagram itself cannot raise these limits.
const MAX_EDGES = 500;
const MAX_CHARACTERS = 50_000;
const SHRINK_FACTOR = 0.9;
/** Wide enough that a qualified name stays on one line. */
const CONFIG = '%%{init: {"flowchart": {"wrappingWidth": 900}}}%%';

export function renderMermaid(diagram: Diagram): string {
  let text = diagram.edges.length <= MAX_EDGES ? flowchart(diagram) : undefined;
  for (
    let size = MAX_EDGES;
    text === undefined || (text.length > MAX_CHARACTERS && size > 0);
    size = Math.floor(size * SHRINK_FACTOR)
  ) {
    text = flowchart(heaviestPart(diagram, size));
  }
  return text;
}

function heaviestPart({ caption, nodes, edges }: Diagram, size: number): Diagram {
  const keptEdges = edges.toSorted((a, b) => b.weight - a.weight).slice(0, size);
  const ends = new Set(keptEdges.flatMap(({ sourceId, targetId }) => [sourceId, targetId]));
  const keptNodes = nodes.filter(({ id }, index) => ends.has(id) || index < size - keptEdges.length);
  const note =
    `Cut to fit Mermaid: ${keptNodes.length} of ${nodes.length} nodes and the ${keptEdges.length} heaviest of ` +
    `${edges.length} edges. The dot format has no limit.`;
  return { caption: [...caption, note], nodes: keptNodes, edges: keptEdges };
}

function flowchart({ caption, nodes, edges }: Diagram): string {
  const keys = new Map(nodes.map(({ id }, index) => [id, `n${index}`]));
  const statements = [
    CONFIG,
    `caption[${label(caption)}]`,
    'style caption fill:none,stroke:none',
    ...nodes.map(({ id, lines, emphasis }) => `${keys.get(id)}[${label(lines)}]${emphasis ? `:::${emphasis}` : ''}`),
    ...edges.map((edge) => `${keys.get(edge.sourceId)} -->|${label([edge.label])}| ${keys.get(edge.targetId)}`),
    ...Object.entries(COLORS).flatMap(([name, { stroke, fill }]) => {
      const links = edges.flatMap(({ emphasis }, index) => (emphasis === name ? [index] : []));
      return [
        ...(nodes.some(({ emphasis }) => emphasis === name)
          ? [`classDef ${name} fill:${fill},stroke:${stroke},color:#000`]
          : []),
        ...(links.length > 0 ? [`linkStyle ${links.join(',')} stroke:${stroke},stroke-width:2px`] : []),
      ];
    }),
  ];
  return `${['flowchart LR', ...statements.map((statement) => `  ${statement}`)].join('\n')}\n`;
}

/** Mermaid reads a label as Markdown and HTML, so punctuation that could mean something is written as an entity. */
function label(lines: readonly string[]): string {
  const escaped = lines.map((line) =>
    line.replace(/[!"#$%&*:;<>@[\\\]_`{|}~]|^[-+]/g, (character) => `#${character.charCodeAt(0)};`),
  );
  return `"${escaped.join('<br/>')}"`;
}
