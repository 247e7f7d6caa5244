import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import { Pane } from '../parts/controls.js';
import { byText, count } from '../parts/text.js';
import type { Rule } from './draft.js';

export interface Spot {
  /** From the workspace root, which is the empty path. */
  readonly path: string;
  readonly kind: 'file' | 'folder';
}

interface Entry {
  readonly path: string;
  readonly name: string;
  readonly children: Map<string, Entry>;
  isFile: boolean;
  rules: number;
  rulesBelow: number;
}

const newEntry = (path: string, name: string): Entry => ({
  path,
  name,
  children: new Map(),
  isFile: false,
  rules: 0,
  rulesBelow: 0,
});

export const homeOf = ({ scope, path }: Rule): string => (scope === 'project' ? '' : path.slice(1));

/** A rule's path is in the tree even if nothing is there yet. */
function treeOf(files: readonly string[], rules: readonly Rule[]): Entry {
  const root = newEntry('', '/');
  const descend = (path: string, addedRules: number): Entry =>
    path.split('/').reduce((parent, name) => {
      if (name === '') return parent;
      const child = parent.children.get(name) ?? newEntry(parent.path ? `${parent.path}/${name}` : name, name);
      parent.children.set(name, child);
      parent.rulesBelow += addedRules;
      return child;
    }, root);
  for (const file of files) descend(file, 0).isFile = true;
  for (const rule of rules) descend(homeOf(rule), 1).rules++;
  return root;
}

export function FolderTree(props: {
  files: readonly string[];
  rules: readonly Rule[];
  spot: Spot;
  onSelect: (spot: Spot) => void;
}): ReactNode {
  const { files, rules, spot, onSelect } = props;
  const root = useMemo(() => treeOf(files, rules), [files, rules]);
  const [chosen, setChosen] = useState<ReadonlyMap<string, boolean>>(new Map());

  function rowsOf(entry: Entry, depth: number): ReactNode[] {
    const { path, name, children, isFile } = entry;
    const isOpen = chosen.get(path) ?? (depth === 0 || entry.rulesBelow > 0);
    const setOpen = (open: boolean): void => setChosen(new Map(chosen).set(path, open));
    const isCurrent = path === spot.path;
    const hidesCurrent = !isOpen && (path === '' || spot.path.startsWith(`${path}/`));
    const select = (): void => {
      onSelect({ path, kind: isFile ? 'file' : 'folder' });
      setOpen(!isOpen || !isCurrent);
    };
    const onKeyDown = ({ key }: KeyboardEvent): void => {
      if (key === 'ArrowRight' || key === 'ArrowLeft') setOpen(key === 'ArrowRight');
    };
    const row = (
      <button
        key={path}
        type="button"
        className="row entry"
        style={{ paddingLeft: 8 + depth * 14 }}
        tabIndex={isCurrent || hidesCurrent || depth === 0 ? 0 : -1}
        aria-current={isCurrent}
        aria-expanded={children.size > 0 ? isOpen : undefined}
        onClick={select}
        onKeyDown={onKeyDown}
      >
        <span className={isFile ? 'clip muted' : 'clip'}>{name}</span>
        {entry.rules > 0 && (
          <span className="badge info" title={`${count(entry.rules, 'rule')} here`}>
            {entry.rules}
          </span>
        )}
      </button>
    );
    const inside = isOpen
      ? [...children.values()].sort(
          (a, b) => Number(a.isFile) - Number(b.isFile) || byText(a.name.toLowerCase(), b.name.toLowerCase()),
        )
      : [];
    return [row, ...inside.flatMap((child) => rowsOf(child, depth + 1))];
  }
  return (
    <Pane label="Folders" className="side">
      {rowsOf(root, 0)}
    </Pane>
  );
}
