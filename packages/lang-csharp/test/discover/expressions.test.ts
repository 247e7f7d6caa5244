import { UserError } from '@codecharter/files';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { app, csproj, ids, items, properties, run, sln } from './helpers.js';

const SETUP = properties('<P>Acme.Core.Tests</P>') + items('<Mine Include="a/x.cs;b/y.cs" K="v" />');

async function evaluate(condition: string): Promise<{ holds: boolean; notices: number }> {
  const { usings, notices } = await app(SETUP + items(`<Using Include="U" Condition="${condition}" />`));
  return { holds: usings.length > 0, notices: notices.length };
}

test.each([
  ['too large for V8', 'a?'.repeat(40_000)],
  ['that backtracks for hours', `^${'.*'.repeat(30)}!`],
])('a pattern %s draws a notice', async (_, pattern) => {
  const condition = `$([System.Text.RegularExpressions.Regex]::IsMatch('$(P)$(P)', '${pattern}'))`;
  expect(await evaluate(condition)).toEqual({ holds: false, notices: 1 });
});

test('a glob that is longer than any name matches nothing', async () => {
  const globs = `${'name'.repeat(20_000)}*;${'**/'.repeat(20_000)}none`;
  const { files } = await app(items(`<Compile Remove="${globs}" />`), { 'App/A.cs': '' });
  expect(files).toHaveLength(1);
});

test('a path that is deeper than any folder does not exist', async () => {
  expect(await evaluate(`Exists('${'a/'.repeat(20_000)}b')`)).toEqual({ holds: false, notices: 0 });
});

test('a solution filter that nests too deeply is refused', async () => {
  await expect(run({ 'A.slnf': '['.repeat(50_000) }, 'A.slnf')).rejects.toBeInstanceOf(UserError);
});

describe('as MSBuild 18 evaluates them', () => {
  test.each([
    ['$([MSBuild]::Add(1,2))', '3'],
    ['$([MSBuild]::Divide(7,2))', '3'],
    ["$([MSBuild]::MakeRelative('$(MSBuildProjectDirectory)', '$(MSBuildProjectDirectory)/../x/y/'))", '../x/y/'],
    ["$([MSBuild]::GetTargetFrameworkVersion('net472'))", '4.7.2'],
    ["$([MSBuild]::GetTargetFrameworkVersion('net8.0', 1))", '8'],
    ["$([MSBuild]::GetTargetFrameworkIdentifier(''))", 'Unsupported'],
    ["$([MSBuild]::GetTargetPlatformVersion('net8.0-windows10.0.19041.0'))", '10.0.19041'],
    ["$([MSBuild]::IsTargetFrameworkCompatible('net462','netstandard2.0'))", 'True'],
    ["$([MSBuild]::IsTargetFrameworkCompatible('net48','netstandard2.1'))", 'False'],
    ["$([MSBuild]::IsTargetFrameworkCompatible('net8.0','net8.0-windows'))", 'False'],
    ["$([MSBuild]::IsTargetFrameworkCompatible('','net8.0'))", 'False'],
    ["$([MSBuild]::VersionLessThan('v1.2-pre','1.10'))", 'True'],
    ["$([System.IO.Path]::GetFileNameWithoutExtension('a/b.c.d'))", 'b.c'],
    ["$([System.IO.Path]::GetDirectoryName('a/b/'))", 'a/b'],
    ["$([System.IO.Path]::ChangeExtension('a/b.c', 'x'))", 'a/b.x'],
    ["$([System.IO.Path]::Combine('a', '', 'b'))", 'a/b'],
    ["$(P.Split('.')[1])", 'Core'],
    ["$(P.Split('.').Length)", '3'],
    ['$(P.Substring(2,3).ToUpper())', 'ME.'],
    ['$(P.Replace(".", `_`))', 'Acme_Core_Tests'],
    ["$(P.Contains('CORE', StringComparison.OrdinalIgnoreCase))", 'True'],
    ["$(P.EndsWith('TESTS', System.StringComparison.OrdinalIgnoreCase))", 'True'],
    ["$(P.Substring(0, $(P.LastIndexOf('.'))))", 'Acme.Core'],
    ["$(P.TrimEnd('st'))", 'Acme.Core.Te'],
    ["$(P.PadLeft(20,'x'))", 'xxxxxAcme.Core.Tests'],
    ["$([System.String]::Copy('$(P)').Length)", '15'],
    ["$([System.String]::Format('{0}-{1}', 'a', $(P)))", 'a-Acme.Core.Tests'],
    [
      `$([System.Text.RegularExpressions.Regex]::Replace('$(P)', '^(\\w+)\\.(?&lt;m&gt;\\w+).*$', '\${m}_$1'))`,
      'Core_Acme',
    ],
    ["$([System.Text.RegularExpressions.Regex]::Match('$(P)', '\\.(\\w+)').Value)", '.Core'],
    ["$([System.Text.RegularExpressions.Regex]::Match('$(P)', '\\.(\\w+)').Groups[1].Value)", 'Core'],
    ["$([System.Text.RegularExpressions.Regex]::Match('$(P)', 'zz').Success)", 'False'],
    ["$([System.Text.RegularExpressions.Regex]::IsMatch('net8.0', '^net\\d+(\\.\\d+)*$'))", 'True'],
    ["$([System.Text.RegularExpressions.Regex]::IsMatch('net472', '^net(4|3)+'))", 'True'],
    ["$([System.Version]::Parse('1.2.3').Minor)", '2'],
    ['a%3Bb', 'a;b'],
  ])('%s is "%s"', async (expression, expected) => {
    const { name, notices } = await app(SETUP + properties(`<AssemblyName>=${expression}</AssemblyName>`));
    expect({ name, notices }).toEqual({ name: `=${expected}`, notices: [] });
  });

  test.each([
    ["'1.0' == '1'", true],
    ["'on' == 'TRUE'", true],
    ['0x10 &gt; 15', true],
    ["'1.2.3' &lt; '1.10'", true],
    ["!('a'=='b') AND ('x'=='X' or 1==2)", true],
    ["$(Nope) == ''", true],
    ["!Exists('nope') and HasTrailingSlash('a\\')", true],
    ["Exists('')", false],
    ["'@(Mine)' != ''", true],
    ["'@(Mine->Count())' == 2", true],
    ["@(Mine->AnyHaveMetadataValue('K','v'))", true],
    ["'$(P.Contains(`Core`))'", true],
    ["'$(EnableDefaultCompileItems)' == 'true'", true],
    ["'$(IsPackable)' == 'true'", true],
    ["'$(DefineConstants.Contains(`DEBUG`))' == 'true'", true],
  ])('%s is %s', async (condition, holds) => {
    expect(await evaluate(condition)).toEqual({ holds, notices: 0 });
  });
});

test.each(["'a' = 'a'", "'a", '(true', 'true true', 'maybe', "'a' > 1", '('.repeat(5000)])(
  'a malformed condition is false, with a notice (%#)',
  async (condition) => {
    expect(await evaluate(condition)).toEqual({ holds: false, notices: 1 });
  },
);

describe('generated input', () => {
  const options = { seed: 7, numRuns: 150 };

  test('conditions mean what their tree means', async () => {
    type Sample = readonly [text: string, value: boolean];
    const leaf = fc.constantFrom<Sample>(
      ['true', true],
      ["'$(Unset)' != ''", false],
      ["$(P.EndsWith('s'))", true],
      ["Exists('App.csproj')", true],
      ['2 >= 10', false],
      ["'a or b'=='A OR B'", true],
    );
    const { condition } = fc.letrec<{ condition: Sample }>((tie) => {
      const inner = tie('condition');
      const not = inner.map(([text, value]): Sample => [`!(${text})`, !value]);
      const mixed = fc
        .tuple(inner, inner, inner)
        .map(([a, b, c]): Sample => [`(${a[0]} Or ${b[0]} AND ${c[0]})`, a[1] || (b[1] && c[1])]);
      return { condition: fc.oneof({ maxDepth: 3 }, leaf, not, mixed) };
    });
    await fc.assert(
      fc.asyncProperty(condition, async ([text, holds]) => {
        expect(await evaluate(text)).toEqual({ holds, notices: 0 });
      }),
      options,
    );
  });

  test('no jumble of syntax stops a project from loading', async () => {
    const pieces =
      "$( @( %( ) ( ' ` ! == > , ; . -> * ** / .. [0] P Mine 1 and Exists( .Split( .Length [MSBuild]::Add( %3B".split(
        ' ',
      );
    const jumble = fc.array(fc.constantFrom(...pieces, ' '), { maxLength: 12 }).map((parts) => parts.join(''));
    await fc.assert(
      fc.asyncProperty(jumble, async (text) => {
        const uses = items(
          `<Using Include="U" Condition="${text}" /><Compile Include="${text}" Exclude="$(Q)" M="${text}" />`,
        );
        expect((await app(SETUP + properties(`<Q>${text}</Q>`) + uses)).failures).toEqual([]);
      }),
      { ...options, numRuns: 400 },
    );
  });

  test.each([
    ['A.sln', sln('A\\A.csproj')],
    ['A.slnx', '<Solution><Folder Name="/a/"><Project Path="A/A.csproj" /></Folder></Solution>'],
    ['A.slnf', '{"solution": {"path": "B.sln", "projects": ["A/A.csproj"]}}'],
  ])('a damaged %s loads or is refused by name', async (file, text) => {
    await fc.assert(
      fc.asyncProperty(fc.nat(text.length), fc.nat(4), fc.string({ maxLength: 3 }), async (at, cut, inserted) => {
        const damaged = text.slice(0, at) + inserted + text.slice(at + cut);
        const outcome = await run({ [file]: damaged, 'B.sln': sln('A/A.csproj'), 'A/A.csproj': csproj() }, file).then(
          (found) => ids(found).join(),
          (error: unknown) => (error instanceof UserError ? error.problem.file : error),
        );
        expect(['A/A.csproj', '', file]).toContain(outcome);
      }),
      options,
    );
  });
});
