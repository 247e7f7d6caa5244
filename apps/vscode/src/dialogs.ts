import { env, window } from 'vscode';
import type { Dialogs } from './logic/dialogs.js';
import { withoutIcons, withoutLinks } from './logic/plain-text.js';

export const dialogs: Dialogs = {
  async ask({ title, prompt, value, fault }) {
    const validateInput = (answer: string): string | undefined => withoutLinks(fault?.(answer) ?? '') || undefined;
    return window.showInputBox({ title, prompt, value, validateInput, ignoreFocusOut: true });
  },
  async pick(title, options) {
    const items = options.map(({ label, description = '', value }) => ({
      label: withoutIcons(label),
      description: withoutIcons(description),
      value,
    }));
    return (await window.showQuickPick(items, { title, ignoreFocusOut: true, matchOnDescription: true }))?.value;
  },
  decide: async (headline, detail, choices) => window.showWarningMessage(headline, { modal: true, detail }, ...choices),
  inform: (text) => void window.showInformationMessage(withoutLinks(text)),
  warn: (text) => void window.showWarningMessage(withoutLinks(text)),
  copy: async (text) => env.clipboard.writeText(text),
};

export const showError = (error: Error): void => void window.showErrorMessage(withoutLinks(error.message));
