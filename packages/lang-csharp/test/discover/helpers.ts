import { memoryFiles } from '@codecharter/files';
import type { Discovery, ProjectInfo } from '@codecharter/model';
import { discover } from '../../src/discover/discover.js';
import type { CSharpSettings } from '../../src/settings.js';

export type Files = Record<string, string | Uint8Array>;

const CODE = 'class C { }';

export function csproj(body = '', sdk = 'Microsoft.NET.Sdk'): string {
  return `<Project Sdk="${sdk}"><PropertyGroup><TargetFramework>net8.0</TargetFramework></PropertyGroup>${body}</Project>`;
}

export const properties = (body: string): string => `<PropertyGroup>${body}</PropertyGroup>`;
export const items = (body: string): string => `<ItemGroup>${body}</ItemGroup>`;

export function sln(...paths: string[]): string {
  const entries = paths.map(
    (path) =>
      `Project("{9A19103F-16F7-4668-BE54-9A1E7A4F7556}") = "P", "${path}", "{11111111-1111-1111-1111-111111111111}"\nEndProject`,
  );
  return ['Microsoft Visual Studio Solution File, Format Version 12.00', ...entries].join('\n');
}

export function sources(...paths: string[]): Files {
  return Object.fromEntries(paths.map((path) => [path, CODE]));
}

export function run(files: Files, target = ''): Promise<Discovery> {
  return discover({ files: memoryFiles(files), target });
}

export function projectOf({ projects }: Discovery, id?: string): ProjectInfo & { settings: CSharpSettings } {
  const project = projects.find((each) => id === undefined || each.id === id);
  if (!project) throw new Error(`No project ${id ?? ''}`);
  return { ...project, settings: project.settings as CSharpSettings };
}

/** Discovers `App/App.csproj` with the given body. */
export async function app(body: string, others: Files = {}, sdk?: string) {
  const discovery = await run({ 'App/App.csproj': csproj(body, sdk), ...others }, 'App/App.csproj');
  const project = projectOf(discovery, 'App/App.csproj');
  const usings = project.settings.globalUsings.map(({ target }) => target);
  return { ...discovery, ...project, usings, symbols: project.extractOptions.split(';') };
}

export const ids = ({ projects }: Discovery): string[] => projects.map(({ id }) => id);
