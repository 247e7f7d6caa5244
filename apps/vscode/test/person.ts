import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { RuleStore } from '@codecharter/pathrule-store';
import { afterAll } from '@jest/globals';
import type { Dialogs, Option, Question } from '../src/logic/dialogs.js';

const scratch = mkdtempSync(join(tmpdir(), 'codecharter-vscode-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

export const emptyStore = (): RuleStore => new RuleStore(mkdtempSync(join(scratch, 'workspace-')));

/** A function acts while the dialog is open, and then answers. */
type Answer = string | undefined | (() => Promise<string>);

/** Gives prepared answers, and keeps all that was shown. */
export class Person implements Dialogs {
  readonly shown: string[] = [];
  clipboard: string | undefined;

  constructor(private readonly answers: Answer[] = []) {}

  async ask(question: Question): Promise<string | undefined> {
    const answer = await this.answer();
    const fault = answer === undefined ? undefined : question.fault?.(answer);
    if (fault === undefined) return answer;
    this.shown.push(fault);
    return this.ask(question);
  }

  async pick<T>(_title: string, options: readonly Option<T>[]): Promise<T | undefined> {
    return this.choose(options, ({ label }) => label).then((option) => option?.value);
  }

  decide<Choice extends string>(headline: string, detail: string, choices: readonly Choice[]) {
    this.shown.push(`${headline}\n${detail}`);
    return this.choose(choices, (choice) => choice);
  }

  inform(text: string): void {
    this.shown.push(text);
  }

  warn(text: string): void {
    this.shown.push(text);
  }

  async copy(text: string): Promise<void> {
    this.clipboard = text;
  }

  private async choose<T>(options: readonly T[], labelOf: (option: T) => string): Promise<T | undefined> {
    const answer = await this.answer();
    const chosen = options.find((option) => labelOf(option) === answer);
    if (answer !== undefined && chosen === undefined) throw new Error(`"${answer}" is not offered.`);
    return chosen;
  }

  private async answer(): Promise<string | undefined> {
    if (this.answers.length === 0) throw new Error(`One question too many, after: ${this.shown.at(-1)}`);
    const answer = this.answers.shift();
    return typeof answer === 'function' ? answer() : answer;
  }
}
