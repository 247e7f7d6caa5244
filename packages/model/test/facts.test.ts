import { expect, test } from '@jest/globals';
import { Facts, NO_NODE } from '../src/facts.js';
import { FactsWriter } from '../src/facts-writer.js';
import { Kind, Modifier, Role } from '../src/syntax-kinds.js';

const TEXT = '// é😀\r\nclass Ä {\rint b;\n}';

function sample(): Facts {
  const writer = new FactsWriter(TEXT);
  writer.open(Kind.CompilationUnit, Role.None, 8, TEXT.length);
  const type = writer.open(Kind.ClassDeclaration, Role.Members, 8, TEXT.length, 'Ä');
  writer.open(Kind.PredefinedType, Role.Type, 18, 21, 'int');
  writer.close();
  writer.declare(writer.open(Kind.VariableDeclarator, Role.Variables, 22, 23, 'b'), Modifier.Const, 22);
  writer.close();
  writer.declare(type, Modifier.Public | Modifier.Checked, 14);
  writer.close();
  writer.close();
  writer.comment(0, 6);
  writer.error(22, 'Oops');
  return new Facts(writer.finish({ isGenerated: true, extra: [7, 0xffffffff] }));
}

test('reads back the tree', () => {
  const facts = sample();
  expect(
    facts.children(1).map((node) => [facts.kind(node), facts.role(node), facts.name(node), facts.textOf(node)]),
  ).toEqual([
    [Kind.PredefinedType, Role.Type, 'int', 'int'],
    [Kind.VariableDeclarator, Role.Variables, 'b', 'b'],
  ]);
  expect([facts.parent(0), facts.parent(3), facts.subtreeEnd(1)]).toEqual([NO_NODE, 1, 4]);
  expect([facts.child(1, Role.Variables), facts.child(1, Role.Body), facts.child(NO_NODE, Role.Body)]).toEqual([
    3,
    NO_NODE,
    NO_NODE,
  ]);
  expect([[...facts.descendants(0, Kind.PredefinedType)], [...facts.descendants(3, Kind.PredefinedType)]]).toEqual([
    [2],
    [],
  ]);
});

test('finds declarations that were recorded out of order', () => {
  const facts = sample();
  expect([1, 2, 3].map((node) => [facts.modifiers(node), facts.nameStart(node)])).toEqual([
    [Modifier.Public | Modifier.Checked, 14],
    [0, 18],
    [Modifier.Const, 22],
  ]);
});

test('reads back the text, its lines and the rest', () => {
  const facts = sample();
  expect([facts.text, facts.lineCount, facts.lineText(2), facts.lineText(5)]).toEqual([TEXT, 4, 'class Ä {', '']);
  expect(facts.comments).toEqual([{ start: 0, end: 6 }]);
  expect(facts.parseProblems).toEqual([{ line: 3, column: 5, message: 'Oops' }]);
  expect([facts.isGenerated, ...facts.extra]).toEqual([true, 7, 0xffffffff]);
});

test('holds more nodes than the text suggests', () => {
  const writer = new FactsWriter('');
  for (let node = 0; node < 1000; node++) writer.open(Kind.Block, Role.Statements, node, 2000 - node, `n${node % 7}`);
  for (let node = 0; node < 1000; node++) writer.close();
  const facts = new Facts(writer.finish({ isGenerated: false }));
  expect([facts.nodeCount, facts.subtreeEnd(0), facts.parent(999), facts.end(999), facts.name(999)]).toEqual([
    1000,
    1000,
    998,
    1001,
    'n5',
  ]);
});
