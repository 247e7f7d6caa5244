import { Kind } from '@codecharter/model';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CASES } from './cases.js';
import { all, declarationsOf, extract, firstMisplacedNode, inMethod, namesOf, problemsOf } from './support.js';

const SOURCE = `namespace Shop
{
    public class Cart : IDisposable
    {
        public int Count { get; set; }

        public void Add(Item item)
        {
            if (item.IsFree)
            {
                Log("free");
            }
            switch (item.Kind)
            {
                case 1:
                    First();
                    break;
                default:
                    Second();
                    break;
            }
        }

        int Size => 1;

        int Weight => 2;
    }

    enum Kind { Small, Large, Huge }
}
`;
const DECLARED = [
  'Cart',
  'Cart.Count',
  'Cart.Add',
  'Cart.Size',
  'Cart.Weight',
  'Kind',
  'Kind.Small',
  'Kind.Large',
  'Kind.Huge',
];
const SKIPPED = 'this member or statement is skipped';
const CONFLICT = '<<<<<<< HEAD\n        int Size => 1;\n=======\n        int Other() {\n>>>>>>> topic';

test.each<[string, string, string, string, string?]>([
  ['a broken statement', 'Log("free");', 'Log("free" 1);', `11:28 Syntax error near '1'; ${SKIPPED}`],
  ['a broken statement in a switch', 'First();', 'First(;', `16:27 Syntax error near ';'; ${SKIPPED}`],
  ['a broken signature', 'Add(Item item)', 'Add(Item item', `8:9 Syntax error near '{'; ${SKIPPED}`, 'Cart.Add'],
  ['a broken enum member', 'Large,', 'Large = ,', `29:30 Syntax error near '='; ${SKIPPED}`, 'Kind.Large'],
  [
    'a broken class header',
    ': IDisposable',
    ': IDisposable,',
    "3:36 Syntax error near ','; the rest of this header is skipped",
  ],
  ['a keyword for a name', 'int Size', 'int if', `24:9 Syntax error near 'int'; ${SKIPPED}`, 'Cart.Size'],
  ['a missing pattern', 'First();', 'First(a is);', `16:26 Syntax error near '('; ${SKIPPED}`],
  ['a missing semicolon', '=> 1;', '=> 1', "24:22 Expected ';'"],
  ['an open string', '"free");', '"free);', '11:21 String is not closed'],
  ['a stray character', 'int Size', 'int ` Size', '24:13 Unexpected character'],
  ['a missing closing brace', '"free");\n            }', '"free");', "10:13 This '{' has no matching '}'"],
  ['a missing closing brace on one line', 'set; }', 'set;', "5:26 This '{' has no matching '}'"],
  ['a missing last brace', 'Huge }\n}', 'Huge }', "2:1 This '{' has no matching '}'"],
  ['a missing opening brace', 'item)\n        {', 'item)\n', "22:9 This '}' has no matching '{'"],
  ['an extra closing brace', '=> 1;', '=> 1;\n        }', "25:9 This '}' has no matching '{'"],
  ['an extra opening brace', '=> 1;', '=> 1;\n        {', "25:9 This '{' has no matching '}'"],
  ['a merge conflict', '        int Size => 1;', CONFLICT, '24:1 Merge conflict marker'],
])('%s is reported once and costs at most its member', (_, before, after, problem, lost = undefined) => {
  const facts = extract(SOURCE.replace(before, after));
  expect(problemsOf(facts)).toEqual([problem]);
  expect(declarationsOf(facts)).toEqual(DECLARED.filter((name) => name !== lost));
});

test('the sound statements around a broken one are kept', () => {
  const facts = extract(SOURCE.replace('First();', 'First(;'));
  expect(all(facts, Kind.InvocationExpression).map((node) => facts.textOf(node))).toEqual(['Log("free")', 'Second()']);
});

test.each(['', '}}}', '{{{', '<html><p class="a">It\'s</p></html>', '$"{$"{', '/* open', '\0\uFFFD\uD800', '@', "'"])(
  '%j is a file without declarations',
  (text) => {
    const facts = extract(text);
    expect([declarationsOf(facts), facts.parseProblems.length > 0]).toEqual([[], text !== '']);
  },
);

test('whatever happens to one line of a class, the next class is read and the tree is well formed', () => {
  const lines = CASES.flatMap(([, cases]) => cases).map(({ source, isFile }) => (isFile ? source : inMethod(source)));
  const junk = fc.constantFrom('', ..."( ) [ ] < > , ; . ? : = * => class new is in var int a 1 ' # \\".split(' '));
  const edit = fc.tuple(fc.nat(), fc.nat(2), junk);
  fc.assert(
    fc.property(fc.constantFrom(...lines), fc.array(edit, { minLength: 1, maxLength: 3 }), (line, edits) => {
      const pieces: string[] = line.match(/\w+|\s+|./g) ?? [];
      for (const [at, removed, added] of edits) pieces.splice(at % pieces.length, removed, added);
      const damaged = pieces.join('');
      // These go on over the following lines by right.
      fc.pre(!/"""|@\$?"|\$"|\/\*/.test(damaged));
      const facts = extract(`${damaged}\nclass Spacer { }\npublic class Next { }`);
      expect(problemsOf(facts).filter((problem) => problem.includes('file is skipped'))).toEqual([]);
      expect(namesOf(facts, Kind.ClassDeclaration)).toContain('Next');
      expect(firstMisplacedNode(facts)).toBeUndefined();
    }),
    { seed: 1, numRuns: 400 },
  );
});
