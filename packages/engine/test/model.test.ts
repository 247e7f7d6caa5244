import { afterAll, describe, expect, test } from '@jest/globals';
import { Engine } from '../src/index.js';

const engine = new Engine({ cacheDirectory: false, workers: 0 });
afterAll(() => engine.close());

async function ask(code: string | Record<string, string>, query: string) {
  const { rows, inconclusive, warnings } = await engine.query(query, {
    files: typeof code === 'string' ? { 'Code.cs': code } : code,
  });
  expect([...inconclusive, ...warnings.filter((warning) => warning.code === 'parse-problem')]).toEqual([]);
  return rows.map((row) => ('fingerprint' in row ? row.entityName : 'value' in row ? row.value : Object.values(row)));
}

const cases = (code: string | Record<string, string>, table: [string, unknown[]][]) =>
  test.each(table)('%s', async (query, expected) => expect(await ask(code, query)).toEqual(expected));

describe('types', () => {
  cases(
    `using MediatR;
    namespace Shop.Domain;
    public interface IRoot { } public interface IRepo<T> : IRoot { }
    public abstract class Entity<TId> : IRepo<TId> { public class Key { } }
    public sealed class Order : Entity<Guid>, IDisposable { public void Dispose() { } }
    class Failure : InvalidOperationException { }
    record Placed(int Number) : INotification;
    readonly record struct Money(decimal Amount);
    class Handler : IRequestHandler<Placed> { }
    static class Tools { } enum Tide { Low, High } delegate int Pick(string text);`,
    [
      ['Types.Where(t => t.Name == "Key")', ['Shop.Domain.Entity<TId>.Key']],
      ['Types.Where(t => t.Kind == "Record").Select(t => t.Name)', ['Placed', 'Money']],
      ['Types.Where(t => t.Kind == "Struct" || t.Kind == "Delegate").Select(t => t.Name)', ['Money', 'Pick']],
      ['Types.Where(t => t.IsAbstract).Select(t => t.Name)', ['IRoot', 'IRepo', 'Entity']],
      [
        'Types.Where(t => t.Namespace.StartsWith("Shop") && t.Namespace == "Shop.Domain" && t.IsStatic).Select(t => t.Namespace.Assembly.Name)',
        ['TestAssembly'],
      ],
      ['Types.Where(t => t.BaseType != null).Select(t => t.BaseType.FullName)', ['Shop.Domain.Entity<TId>']],
      [
        'Types.Where(t => t.DeclaredBaseTypeName != null).Select(t => t.DeclaredBaseTypeName)',
        ['Entity', 'InvalidOperationException'],
      ],
      ['Types.Where(t => t.ImplementedInterfaces.Any()).Select(t => t.Name)', ['IRepo', 'Entity']],
      ['Types.Where(t => t.Implements("IRoot")).Select(t => t.Name)', ['IRepo', 'Entity', 'Order']],
      ['Types.Where(t => t.Implements("IRepo<TShirt>"))', []],
      ['Types.Where(t => t.Implements("IRepo<Guid>")).Select(t => t.Name)', ['Order']],
      ['Types.Where(t => t.DerivesFrom("System.Exception")).Select(t => t.DepthOfInheritance)', [3]],
      [
        'Types.Where(t => t.DerivesFrom("Entity<>")).SelectMany(t => t.BaseList).Select(b => new { b.Name, b.TypeArguments })',
        [
          ['Entity', ['System.Guid']],
          ['IDisposable', []],
        ],
      ],
      [
        'Types.Where(t => t.ImplementsDirectly("MediatR.IRequestHandler<>")).Select(t => t.Interfaces.First().TypeArguments.First().Name)',
        ['Placed'],
      ],
      ['Types.Where(t => t.Name == "Entity").SelectMany(t => t.DerivedTypes)', ['Shop.Domain.Order']],
      [
        'TypeDependencies.Where(d => d.Target.Namespace.IsWithin("MediatR")).Select(d => new { d.Target.FullName, d.Line, d.Target.IsResolved })',
        [
          ['MediatR.INotification', 7, false],
          ['MediatR.IRequestHandler<>', 9, false],
        ],
      ],
      ['Types.Where(t => t.Kind == "Enum").SelectMany(t => t.Fields).Select(f => f.Name)', ['Low', 'High']],
    ],
  );
});

describe('members', () => {
  cases(
    `class Cart(int size) : IComparable<Cart> {
      const int Most = 3, Least = 1;
      /// <summary>The label.</summary>
      [Obsolete("gone")] public string Label { get; private init; } = "x";
      public int this[int index] => index;
      public event Action Changed;
      public int CompareTo(Cart other) => 0;
      protected internal static async Task<List<int?>> Load(ref int[] ids, CancellationToken token = default) => null;
      public override string ToString() => "";
    }
    class Plain { }`,
    [
      ['Methods', ['Cart.Cart', 'Cart.CompareTo', 'Cart.Load', 'Cart.ToString']],
      [
        'Types.SelectMany(t => t.Constructors).Select(c => new { c.IsImplicit, c.IsPrimaryConstructor, c.Parameters.Count })',
        [
          [false, true, 1],
          [true, false, 0],
        ],
      ],
      ['Properties', ['Cart.Label', 'Cart.this[]']],
      [
        'Properties.Where(p => p.IsInitOnly).Select(p => new { p.GetterAccessModifier, p.SetterAccessModifier, p.DocComment })',
        [['Public', 'Private', '<summary>The label.</summary>']],
      ],
      [
        'Properties.SelectMany(p => p.Attributes).Where(a => a.Name == "Obsolete" && a.Name == "ObsoleteAttribute").Select(a => a.Arguments.First().StringValue)',
        ['gone'],
      ],
      [
        'Fields.Where(f => f.IsConst).Select(f => new { f.Name, f.Initializer.NumberValue })',
        [
          ['Most', 3],
          ['Least', 1],
        ],
      ],
      ['Events.Select(e => e.Type.FullName)', ['System.Action']],
      [
        'Methods.Where(m => m.IsInterfaceImplementation || m.IsOverride).Select(m => m.Name)',
        ['CompareTo', 'ToString'],
      ],
      [
        'Methods.Where(m => m.IsAsync).Select(m => m.Signature)',
        ['protected internal static async Task<List<int?>> Load(ref int[] ids, CancellationToken token = ...)'],
      ],
      [
        'Methods.Where(m => m.ReturnType == "Task<List<int?>>").SelectMany(m => m.Parameters).Select(p => new { p.TypeShortName, p.IsRef, p.HasDefaultValue })',
        [
          ['int[]', true, false],
          ['CancellationToken', false, true],
        ],
      ],
    ],
  );
});

describe('metrics', () => {
  cases(
    `interface IPort { }
    class Sum : IPort {
      int a, b;
      // Not code.
      int Walk(int[] items) {
        foreach (var item in items) {     /* +1 */

          if (item > 0 && item < 9 && a > 0) return 1;
          else if (item == 0) { while (true) { } }
          else return item > 3 ? 1 : 2;
        }
        return Size();
      }
      int Size() => Math.Abs(a + b);
    }
    class User { Sum sum; }`,
    [
      [
        'Methods.Select(m => new { m.CyclomaticComplexity, m.CognitiveComplexity, m.NestingDepth, m.LinesOfCode })',
        [
          [8, 12, 3, 8],
          [1, 0, 0, 1],
        ],
      ],
      [
        'Types.Where(t => t.Name == "Sum").Select(t => new { t.LinesOfCode, t.NumberOfMethods, t.NumberOfFields, t.WeightedMethodsPerClass, t.ResponseForClass, t.LackOfCohesion })',
        [[12, 2, 2, 9, 3, 0.25]],
      ],
      [
        'Types.Select(t => new { t.CouplingEfferent, t.CouplingAfferent, t.Instability, t.DistanceFromMainSequence })',
        [
          [0, 1, 0, 0],
          [1, 1, 0.5, 0.5],
          [1, 0, 1, 0],
        ],
      ],
      ['Methods.Select(m => m.MaintainabilityIndex > 80)', [false, true]],
    ],
  );
});

describe('a task that is configured and then dropped', () => {
  cases(
    `class Job {
      async Task Run(Task<int> task, ValueTask value) {
        await task.ConfigureAwait(false);
        task.ConfigureAwait(false);
        value.ConfigureAwait(false);
      }
    }`,
    [['SyntaxIssues.Where(i => i.Kind == "FireAndForgetAsync").Select(i => i.Line)', [4, 5]]],
  );
});

describe('code', () => {
  cases(
    `Console.WriteLine(DateTime.Now);
    class Job {
      Task<int> SaveAsync(string path, int retries = 0) => Task.FromResult(1);
      int Cached { get { try { return 1; } catch { } return 0; } }
      async Task Run(List<string> paths) {
        var unused = 1; var count = 0;
        foreach (var path in paths) { this?.SaveAsync(retries: 2, path: path); count++; }
        try { SaveAsync("a"); paths.ForEach(p => File.Delete(p)); }
        catch (Exception error) when (error != null) { var n = SaveAsync("b").Result; }
      }
    }`,
    [
      ['AllBodies.SelectMany(b => b.Catches)', ['catch', 'catch (System.Exception)']],
      [
        'SyntaxIssues.Select(i => new { i.Kind, i.Line })',
        [
          ['DateTimeDirectUsage', 1],
          ['EmptyCatch', 4],
          ['GenericExceptionCatch', 4],
          ['FireAndForgetAsync', 7],
          ['FireAndForgetAsync', 8],
        ],
      ],
      [
        'Methods.Where(m => m.Name == "SaveAsync").SelectMany(m => m.Syntax.Descendants.InvocationExpression).Select(n => n.Text)',
        ['Task.FromResult(1)'],
      ],
      [
        'Invocations.Where(n => n.EnclosingLoop != null).Select(n => new { n.Name, A = n.Argument("path").Text, B = n.Receiver.Text })',
        [['SaveAsync', 'path', 'this']],
      ],
      [
        'Invocations.Where(n => n.RefersTo("System.IO.File", "Delete")).Select(n => new { n.IsInAsyncFunction, n.EnclosingMember.Name, A = n.Arguments.First().Parameter.Name })',
        [[false, 'Run', 'path']],
      ],
      ['Invocations.Where(n => n.EnclosingMember == null).Select(n => n.EnclosingType.Name)', ['Program']],
      ['Locals.Where(v => !v.Uses.Any())', ['unused', 'n']],
      ['Locals.Where(v => v.Uses.Any(u => u.IsWritten))', ['count']],
      ['Parameters.Where(p => !p.Uses.Any())', ['path', 'retries']],
      ['MemberUses.Where(u => u.DocumentationId == "P:System.Threading.Tasks.Task`1.Result").Select(u => u.Line)', [9]],
    ],
  );
});

describe('projects', () => {
  const project = (items: string) =>
    `<Project Sdk="Microsoft.NET.Sdk">\n<PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup>\n<ItemGroup>${items}</ItemGroup></Project>`;
  cases(
    {
      'Core/Core.csproj': project(
        '<PackageReference Include="Dapper" Version="2.1.0" /><AdditionalFiles Include="BannedSymbols.txt" />',
      ),
      'Core/BannedSymbols.txt':
        'P:System.DateTime.Now;Use the clock\nM:System.String.Trim(System.Char)\nT:System.Random\n',
      'Core/A.cs':
        'using System;\nusing System.IO;\nnamespace Core; class A { object a = DateTime.Now, b = DateTime.UtcNow, c = "".Trim(), d = "".Trim(\'x\'), e = new Random(); }',
      'Tests/Tests.csproj': project(
        '<PackageReference Include="NUnit" /><ProjectReference Include="../Core/Core.csproj" />',
      ),
      'Tests/T.cs': 'namespace Core; class T { object now = System.DateTime.Now; }',
    },
    [
      [
        'Projects.Select(p => new { p.Name, p.IsTestProject, p.FilePath, p.ReferencedProjects })',
        [
          ['Core', false, 'Core/Core.csproj', []],
          ['Tests', true, 'Tests/Tests.csproj', ['Core']],
        ],
      ],
      [
        'Projects.SelectMany(p => p.PackageReferences).Where(r => r == "Dapper").Select(r => new { r.Version, r.Line })',
        [['2.1.0', 3]],
      ],
      ['Namespaces.Select(n => n.Assembly.Name + "|" + n.FullName)', ['Core|Core', 'Tests|Core']],
      ['Usings.Where(u => !u.IsUsed)', ['System.IO']],
      [
        'BannedUses.Select(u => new { u.DocumentationId, u.Reason })',
        [
          ['P:System.DateTime.Now', 'Use the clock'],
          ['M:System.String.Trim(System.Char)', ''],
          ['T:System.Random', ''],
        ],
      ],
    ],
  );
});

describe('the functions around a node', () => {
  cases(
    `class Search {
      void Run(IQueryable<int> stored, List<int> loaded, Vendor.Mock mock) {
        stored.Where(a => a > 1);
        loaded.Where(b => b > 2);
        mock.Setup(c => c > 3);
        mock.Callback(d => { return d > 4; });
        var translated = from e in stored where e > 5 select e;
        var run = from f in loaded where f > 6 select f;
        static int Twice(int g) => g * 7;
      }
    }`,
    [
      [
        'Files.SelectMany(f => f.Syntax.Descendants.NumericLiteralExpression).Where(n => n.MayBeInExpressionTree)',
        ['1', '3', '5'],
      ],
      [
        'Files.SelectMany(f => f.Syntax.Descendants.NumericLiteralExpression).Where(n => n == "2" || n == "7").Select(n => n.ParametersInScope.Select(p => p.Name).Join(" "))',
        ['b stored loaded mock', 'g'],
      ],
    ],
  );
});

describe('disabled warnings', () => {
  cases(
    `class Jobs {
      void Run() {
        Before(1,
          2);
    #pragma warning disable 4014, CA2100 // Not CA1031.
        Inside();
    #pragma warning restore CS4014
        After();
    #pragma warning restore
        Last();
      }
      [SuppressMessage("Design", "CA1031:Do not catch general exception types")]
      void Stop() => Marked();
    }`,
    [
      ['Invocations.Where(n => n.IsWarningDisabled("CS4014")).Select(n => n.Name)', ['Inside']],
      ['Invocations.Where(n => n.IsWarningDisabled("CA2100")).Select(n => n.Name)', ['Inside', 'After']],
      ['Invocations.Where(n => n.IsWarningDisabled("CA1031")).Select(n => n.Name)', ['Marked']],
      ['Invocations.Take(1).Select(n => n.Excerpt)', ['Before(1, 2)']],
    ],
  );
});

describe('declarations', () => {
  cases(
    `namespace Shop;
    /// <summary>A cart.</summary>
    public class Cart { public int Size; void Trim() { } }
    class Cache { public void Clear() { } }`,
    [
      ['Declarations.Where(d => d.IsVisibleOutside)', ['Shop.Cart', 'Shop.Cart.Size']],
      ['Declarations.Where(d => d.HasDocComment).Select(d => d.FullName)', ['Shop.Cart']],
      ['Declarations.Where(d => d.AsType.Kind == "Class").Select(d => d.Name)', ['Cart', 'Cache']],
      ['Declarations.Where(d => d.AsMember.ReturnsVoid).Select(d => d.Name)', ['Trim', 'Clear']],
    ],
  );
});
