import { UserError } from '@codecharter/files';

/** The library's remedies name commands and flags. */
export function withToolRemedy(error: unknown, root?: string): never {
  if (!(error instanceof UserError)) throw error;
  const declaration = { workspace_path: root, operation: 'add', section: 'rules', list_value: 'rules', dry_run: false };
  const remedies: Record<string, string> = {
    'no-rules-folder': `Declare one with config_mutate ${JSON.stringify(declaration)}.`,
    'unknown-rule': 'list_rules shows the rules in use, and search_rules the built-in ones.',
    'rule-exists': 'Choose another rule_id, or pass overwrite=true to replace it.',
    'rule-id-missing': 'Give it a @name, or pass rule_id.',
    'rule-invalid': '\nCorrect it with validate_rule and get_authoring_docs.',
  };
  throw new UserError({ ...error.problem, remedy: remedies[error.problem.code] ?? error.problem.remedy });
}
