import { RuleStore } from '@codecharter/pathrule-store';
import { changeRule } from './conflicts.js';
import type { Dialogs } from './dialogs.js';

export interface RuleAddress {
  readonly root: string;
  readonly file: string;
}

/** What an editor was last given, and so what its unsaved changes rest on. */
export interface ShownText {
  readonly text: string;
  readonly version: string;
  /** Grows with each new text, which is how an editor knows to load it. */
  readonly revision: number;
}

/** It must outlast the window, as unsaved changes do. */
export interface Memory {
  get(key: string): ShownText | undefined;
  update(key: string, value: ShownText): PromiseLike<void>;
}

const keyOf = ({ root, file }: RuleAddress): string => `${root}/${file}`;

/** The bodies of rules as documents, each saved against the version that it was loaded from. */
export class RuleTexts {
  constructor(
    private readonly memory: Memory,
    private readonly dialogs: Dialogs,
  ) {}

  async shown(address: RuleAddress): Promise<ShownText> {
    const known = this.memory.get(keyOf(address));
    if (known) return known;
    const { body, version } = await new RuleStore(address.root).get(address.file);
    return this.remember(address, `${body}\n`, version);
  }

  /** Takes over the stored rule, unless the editor has unsaved changes. Says whether there is a new text to load. */
  async refresh(address: RuleAddress, isDirty: () => boolean): Promise<boolean> {
    const before = this.memory.get(keyOf(address))?.revision;
    const { body, version } = await new RuleStore(address.root).get(address.file);
    const known = this.memory.get(keyOf(address));
    if (isDirty() || known?.version === version || known?.revision !== before) return false;
    await this.remember(address, `${body}\n`, version);
    return true;
  }

  /** False if the person cancelled. After "Reload" nothing is stored, and the next `refresh` brings the other text. */
  async save(address: RuleAddress, text: string): Promise<boolean> {
    const { version } = await this.shown(address);
    const seen = { file: address.file, version };
    const outcome = await changeRule(new RuleStore(address.root), seen, { body: text }, this.dialogs);
    if (outcome.kind === 'cancelled') return false;
    await this.remember(address, text, outcome.kind === 'saved' ? outcome.rule.version : version);
    return true;
  }

  private async remember(address: RuleAddress, text: string, version: string): Promise<ShownText> {
    const shown = { text, version, revision: (this.memory.get(keyOf(address))?.revision ?? 0) + 1 };
    await this.memory.update(keyOf(address), shown);
    return shown;
  }
}
