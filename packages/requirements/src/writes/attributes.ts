import { folderOf, joinPath } from '@codecharter/files';
import type { ProjectModel } from '@codecharter/model';
import type { Trace } from '../trace.js';
import { type Destination, editFile, refuse } from './edit.js';

const FILE_NAME = 'RequirementAttributes.cs';

const attribute = (name: string, summary: string, targets: string, parameter: string, property: string): string => `
    /// <summary>${summary}</summary>
    [System.AttributeUsage(${targets}, AllowMultiple = true, Inherited = false)]
    public sealed class ${name}Attribute : System.Attribute
    {
        /// <summary>Takes the id as a *.req.md file has it.</summary>
        public ${name}Attribute(string ${parameter})
        {
            ${property} = ${parameter};
        }

        /// <summary>The id.</summary>
        public string ${property} { get; }
    }
`;

const SOURCE = `namespace CodeCharter.Requirements
{${attribute('Satisfies', 'This type or member exists because of the requirement.', 'System.AttributeTargets.All', 'requirementId', 'RequirementId')}${attribute('Covers', 'This test is evidence for the criterion.', 'System.AttributeTargets.Method | System.AttributeTargets.Class', 'criterionId', 'CriterionId')}}
`;

export interface WrittenAttributes {
  readonly file: string;
  /** False if the classes were there already. */
  readonly isWritten: boolean;
}

/** Writes the `Satisfies` and `Covers` classes, by default into the project that most others can see. */
export async function writeAttributes(
  { code: { model } }: Trace,
  to: Destination,
  folder?: string,
): Promise<WrittenAttributes> {
  const existing = model.types.find(({ name }) => name === 'SatisfiesAttribute')?.file?.path;
  if (existing !== undefined && folder === undefined) return { file: existing, isWritten: false };
  const projects = model.projects.filter(({ files }) => files.some(({ path }) => path.endsWith('.cs')));
  const usersOf = (project: ProjectModel): number =>
    project.info.isTest ? -1 : projects.filter((other) => other.allReferencedProjects.includes(project)).length;
  const [chosen] = projects.map((project) => ({ project, users: usersOf(project) })).sort((a, b) => b.users - a.users);
  const home = folder ?? (chosen && (chosen.project.place ? folderOf(chosen.project.info.id) : chosen.project.info.id));
  if (home === undefined)
    refuse(
      'no-project',
      'There is no C# project here.',
      'TypeScript needs no classes: use the @satisfies-req and @covers doc tags.',
    );
  const file = joinPath(home, FILE_NAME);
  return { file, isWritten: (await editFile(to, file, (text) => text ?? SOURCE)) && !to.dryRun };
}
