import dagre from '@dagrejs/dagre';
import { describePart } from './picture.js';
import { type Dependency, labelOf, type Part } from './structure.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly { part: Part; lines: string; left: number; top: number; width: number; height: number }[];
  readonly arrows: readonly { dependency: Dependency; path: string; middle: Point }[];
}

const LINE_HEIGHT = 17;
const PADDING = 24;
/** A longer name is broken after a dot or slash. */
const LONGEST_LINE = 130;
const MARGIN = 20;

/** A smooth line from the first point to the last, pulled towards those between. */
function curveThrough(points: readonly Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0 || !next) return `${index === 0 ? 'M' : 'L'}${x},${y}`;
      const share = index === points.length - 2 ? 0.8 : 0.5;
      return `Q${x},${y} ${x + (next.x - x) * share},${y + (next.y - y) * share}`;
    })
    .join('');
}

function measure(part: Part, ruler: CanvasRenderingContext2D): { lines: string; width: number; height: number } {
  const { fontFamily } = getComputedStyle(document.body);
  ruler.font = `600 13px ${fontFamily}`;
  const lines: string[] = [];
  for (const piece of labelOf(part).split(/(?<=[./])/)) {
    const last = lines.at(-1);
    if (last !== undefined && ruler.measureText(last + piece).width <= LONGEST_LINE) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  const widths = lines.map((line) => ruler.measureText(line).width);
  ruler.font = `11px ${fontFamily}`;
  const width = Math.max(...widths, ruler.measureText(describePart(part)).width) + PADDING;
  return { lines: lines.join('\n'), width, height: lines.length * LINE_HEIGHT + PADDING };
}

function layOutTowards(rankdir: 'TB' | 'LR', parts: readonly Part[], dependencies: readonly Dependency[]): Layout {
  const ruler = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
  const sizes = new Map(parts.map((part) => [part, measure(part, ruler)]));
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir, nodesep: 12, edgesep: 8, ranksep: 44, marginx: MARGIN, marginy: MARGIN });
  for (const [{ key }, { width, height }] of sizes) graph.setNode(key, { width, height });
  for (const { source, target } of dependencies) graph.setEdge(source.key, target.key, {});
  dagre.layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: [...sizes].map(([part, size]) => {
      const { x, y } = graph.node(part.key);
      return { part, ...size, left: x - size.width / 2, top: y - size.height / 2 };
    }),
    arrows: dependencies.map((dependency) => {
      const { points } = graph.edge(dependency.source.key, dependency.target.key);
      return { dependency, path: curveThrough(points), middle: points[points.length >> 1] as Point };
    }),
  };
}

/** Downwards or to the right, whichever fits a screen at the larger scale. */
export function layOut(parts: readonly Part[], dependencies: readonly Dependency[]): Layout {
  const excess = ({ width, height }: Layout): number => Math.max(width / 900, height / 650, 1);
  const downwards = layOutTowards('TB', parts, dependencies);
  if (excess(downwards) === 1) return downwards;
  const rightwards = layOutTowards('LR', parts, dependencies);
  return excess(rightwards) < excess(downwards) ? rightwards : downwards;
}
