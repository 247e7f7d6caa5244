import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { trackedFiles } from './measure.js';

const METHOD = /^( +)public [^\n=]+\)\r?\n\1\{/m;

/** A C# class of middling size with a method that has a block body, and two ways to edit it. */
export function editable(root) {
  const candidates = trackedFiles(root)
    .filter((path) => path.endsWith('.cs') && !/test/i.test(path))
    .map((path) => join(root, path))
    .filter((path) => METHOD.test(readFileSync(path, 'utf8')))
    .sort((a, b) => statSync(a).size - statSync(b).size);
  const path = candidates[candidates.length >> 1];
  const change = (replace) => writeFileSync(path, readFileSync(path, 'utf8').replace(METHOD, replace));
  const unique = () => crypto.randomUUID().slice(0, 8);
  return {
    path,
    changeBody: () => change((method) => `${method} _ = "${unique()}";`),
    addMethod: () => change((method) => `${method.match(/^ +/)[0]}public int Added${unique()}() => 1;\n${method}`),
  };
}
