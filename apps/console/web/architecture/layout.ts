import dagre from '@dagrejs/dagre';
import { type Dependency, labelOf, type Part } from './structure.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly boxes: readonly { part: Part; left: number; top: number; width: number; height: number }[];
  readonly arrows: readonly { dependency: Dependency; path: string; middle: Point }[];
}

const BOX_HEIGHT = 46;
const WIDEST_BOX = 280;
const NARROWEST_BOX = 110;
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

function layOutTowards(rankdir: 'TB' | 'LR', parts: readonly Part[], dependencies: readonly Dependency[]): Layout {
  const ruler = document.createElement('canvas').getContext('2d');
  if (ruler) ruler.font = `600 13px ${getComputedStyle(document.body).fontFamily}`;
  const graph = new dagre.graphlib.Graph();
  graph.setGraph({ rankdir, nodesep: 16, edgesep: 10, ranksep: 56, marginx: MARGIN, marginy: MARGIN });
  for (const part of parts) {
    const width = (ruler?.measureText(labelOf(part)).width ?? WIDEST_BOX) + 26;
    graph.setNode(part.key, {
      width: Math.min(WIDEST_BOX, Math.max(NARROWEST_BOX + (part.hasCycleInside ? 40 : 0), width)),
      height: BOX_HEIGHT,
    });
  }
  for (const { source, target } of dependencies) graph.setEdge(source.key, target.key, {});
  dagre.layout(graph);
  const { width = 0, height = 0 } = graph.graph();
  return {
    width,
    height,
    boxes: parts.map((part) => {
      const box = graph.node(part.key);
      return { part, left: box.x - box.width / 2, top: box.y - box.height / 2, width: box.width, height: box.height };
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
