import type { Library } from './library.js';
import { Table } from './table.js';

const frameworks = [new Table('dotnet'), new Table('aspnetcore')];
const efCore = new Table('efcore');
const xunit2 = new Table('xunit');
const xunit3 = new Table('xunit-v3');
const nunit = new Table('nunit');
const msTest = new Table('mstest');

// Packages are not restored, so their dependencies are unknown. By convention, providers and add-ons carry the name
// of what they extend: Npgsql.EntityFrameworkCore.PostgreSQL, Verify.XunitV3, AutoFixture.NUnit4.
const EF_CORE = /(^|\.)(entityframeworkcore|efcore)(\.|$)/;
const XUNIT_3 = /(^|\.)xunit\.?v?3(\.|$)/;
const XUNIT_2 = /(^|\.)xunit2?(\.|$)/;
const NUNIT = /(^|\.)nunit(\d|lite)?(\.|$)/;
const MSTEST = /(^|\.)mstest(v?\d)?(\.|$)|^microsoft\.visualstudio\.qualitytools\.unittestframework/;
// These run or inspect code, and bring no API.
const TOOL = /\.(analyzers|runners?|console|consolerunner|testlogger)(\.|$)|^nunit\.extension\./;

/** The tables that a project can see, given the lower-case names of its own and its inherited packages. */
export function librariesFor(visiblePackages: readonly string[]): readonly Library[] {
  const brings = (pattern: RegExp): boolean => visiblePackages.some((name) => pattern.test(name) && !TOOL.test(name));
  const libraries = [...frameworks];
  if (brings(EF_CORE)) libraries.push(efCore);
  // The two versions declare the same names, and add-ons for version 3 often keep a plain "xunit" in theirs.
  if (brings(XUNIT_3)) libraries.push(xunit3);
  else if (brings(XUNIT_2)) libraries.push(xunit2);
  if (brings(NUNIT)) libraries.push(nunit);
  if (brings(MSTEST)) libraries.push(msTest);
  return libraries;
}

/** Every table. Both versions of xUnit are among them, so a type can be in two. */
export function allLibraries(): readonly Library[] {
  return [...frameworks, efCore, xunit2, xunit3, nunit, msTest];
}
