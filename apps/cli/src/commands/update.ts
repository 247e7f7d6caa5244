import { SourcesCommand } from '../sources-command.js';

export default class Update extends SourcesCommand {
  static override summary = 'The same as verify: npm updates profiles';
}
