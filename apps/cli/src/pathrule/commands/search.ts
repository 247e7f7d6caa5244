import { searchRules } from '@codecharter/pathrules';
import { Args } from '@oclif/core';
import { PathruleCommand } from '../pathrule-command.js';
import { ruleTable } from '../views.js';

export default class Search extends PathruleCommand {
  static override summary = 'Find rules by words in their name, body or path';
  static override strict = false;
  static override args = {
    query: Args.string({ required: true, ignoreStdin: true, description: 'Words to look for' }),
  };

  async run(): Promise<void> {
    const { argv, flags } = await this.parse(Search);
    const book = await this.store(flags).read();
    const rules = searchRules(book.rules, argv.join(' '));
    this.tellProblems(book.problems);
    this.result({ rules }, [rules.length > 0 ? ruleTable(rules) : 'No rule matches.']);
  }
}
