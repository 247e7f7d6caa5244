import { SourcesCommand } from '../sources-command.js';

export default class Verify extends SourcesCommand {
  static override summary = 'Check that every declared rule source is present and sound';
}
