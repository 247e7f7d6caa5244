export interface Question {
  readonly title: string;
  readonly prompt: string;
  readonly value?: string;
  /** Says what is wrong with an answer, if anything. */
  readonly fault?: (answer: string) => string | undefined;
}

export interface Option<T> {
  readonly label: string;
  readonly description?: string;
  readonly value: T;
}

/** How the logic talks to a person. Undefined means that they cancelled. Every text is shown as plain text. */
export interface Dialogs {
  ask(question: Question): Promise<string | undefined>;
  pick<T>(title: string, options: readonly Option<T>[]): Promise<T | undefined>;
  /** A modal. The first choice is the default. */
  decide<Choice extends string>(
    headline: string,
    detail: string,
    choices: readonly Choice[],
  ): Promise<Choice | undefined>;
  inform(text: string): void;
  warn(text: string): void;
  copy(text: string): Promise<void>;
}
