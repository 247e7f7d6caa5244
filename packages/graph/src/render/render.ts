import { checkedChoice } from '../options.js';
import type { GraphResult } from '../results.js';
import { diagramOf } from './diagram.js';
import { renderDot } from './dot.js';
import { renderMermaid } from './mermaid.js';
import { renderText } from './text.js';

export const GRAPH_FORMATS = ['text', 'json', 'mermaid', 'dot'] as const;
export type GraphFormat = (typeof GRAPH_FORMATS)[number];

/** The whole output, ending with a line break. */
export function renderGraphResult(result: GraphResult, format: GraphFormat): string {
  switch (checkedChoice('format', format, GRAPH_FORMATS)) {
    case 'text':
      return renderText(result);
    case 'json':
      return `${JSON.stringify(result, undefined, 2)}\n`;
    case 'mermaid':
      return renderMermaid(diagramOf(result));
    case 'dot':
      return renderDot(diagramOf(result));
  }
}
