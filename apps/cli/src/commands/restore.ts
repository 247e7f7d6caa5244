import { SourcesCommand } from '../sources-command.js';

export default class Restore extends SourcesCommand {
  static override summary = 'The same as verify: npm installs profiles';
}
