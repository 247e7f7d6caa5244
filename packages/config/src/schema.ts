import { z } from 'zod';
import { isWellFormedProfile, SEVERITY_NAMES } from './names.js';

export const FORMAT_VERSION = 1;

// Each `error` completes the sentence "<key> must be ...".
const text = (error: string) => z.string({ error }).trim().min(1, { error });
const list = <Item extends z.ZodType>(item: Item, example: string) =>
  z.array(item, { error: `a list, such as [${example}]` }).nullish();

const pathGlob = text('a path glob, such as "src/Legacy/**"');

const profileShape = 'a profile, such as codecharter/standard@^1.0, "@acme/rules" or { path: bundles/house }';
const profile = z.union(
  [
    z.string().refine(isWellFormedProfile, { error: profileShape }),
    z.strictObject({ path: text('the path of a bundle') }),
  ],
  { error: profileShape },
);

const filter = z.strictObject(
  {
    rule: text('a rule id, or "*" for every rule').describe('A rule id, or "*" for every rule.'),
    in: text('a namespace').optional().describe('A namespace; its sub-namespaces count too.'),
    match: text('a glob over full names, such as "Shop.Legacy.*"')
      .optional()
      .describe("A glob over a finding's full entity name."),
    reason: z.string({ error: 'text' }).optional().describe('Why, for the reader.'),
  },
  { error: 'a map, such as { rule: god-class, in: Shop.Legacy }' },
);

const scalar = z.union([z.string(), z.number(), z.boolean()]);

const ruleSettings = {
  params: z
    .record(z.string(), z.union([scalar, z.array(scalar)], { error: 'a value or a list of values' }), {
      error: 'a map, such as { long-method.max: "40" }',
    })
    .nullish()
    .describe('Rule parameters, keyed <rule>.<name>.'),
  overrides: z
    .record(
      z.string(),
      z
        .strictObject(
          { severity: z.enum(SEVERITY_NAMES, { error: 'info, warning or error' }).optional() },
          { error: 'a map, such as { severity: error }' },
        )
        .nullable(),
      { error: 'a map, such as { god-class: { severity: error } }' },
    )
    .nullish()
    .describe('Another severity for a rule, keyed by rule id.'),
  ignore: list(filter, '{ rule: god-class }').describe('Rules to turn off, wholly or for some namespaces or names.'),
  include: list(filter, '{ rule: god-class }').describe('Exceptions to a broader ignore.'),
};

const scope = z.strictObject(
  {
    match: z
      .union([pathGlob, z.array(pathGlob).min(1, { error: 'at least one path glob' })], {
        error: 'a path glob or a list of them, such as "tests/**"',
      })
      .describe('The files that this scope applies to.'),
    ...ruleSettings,
  },
  { error: 'a map, such as { match: "tests/**", ignore: [{ rule: magic-number }] }' },
);

const percent = { error: 'a number from 0 to 100' };

export const configSchema = z
  .strictObject(
    {
      version: z
        .literal(FORMAT_VERSION, { error: `${FORMAT_VERSION}` })
        .optional()
        .describe('The format version. Required in config.yml.'),
      profiles: list(profile, 'codecharter/recommended').describe('Sets of rules to run.'),
      rules: list(text('a folder'), 'rules').describe('Folders of .ccr files, from the workspace root.'),
      exclude: list(pathGlob, '"**/Migrations/**"').describe('Path globs to leave out of the analysis.'),
      ...ruleSettings,
      scopes: list(scope, '{ match: "tests/**" }').describe('Settings for some paths. A later scope wins.'),
      coverage: z
        .strictObject(
          {
            'minimum-percent': z
              .number(percent)
              .min(0, percent)
              .max(100, percent)
              .optional()
              .describe('The least coverage that passes the gate. Default: 100.'),
            'excluded-directories': list(pathGlob, '"samples/**"').describe(
              'Folders to skip when looking for test projects.',
            ),
          },
          { error: 'a map, such as { minimum-percent: 85 }' },
        )
        .nullish(),
    },
    { error: 'a map of keys, starting with "version: 1"' },
  )
  .meta({ title: 'CodeCharter configuration' });

export type ConfigData = z.infer<typeof configSchema>;
export type RuleSettingsData = Pick<ConfigData, keyof typeof ruleSettings>;

export function jsonSchema(): Record<string, unknown> {
  return z.toJSONSchema(configSchema, { target: 'draft-7', io: 'input' });
}
