import type { CallControl } from '@codecharter/mcp-tools';

export type Task =
  | { readonly kind: 'offer' }
  | { readonly kind: 'call'; readonly name: string; readonly input: Readonly<Record<string, unknown>> }
  | { readonly kind: 'read'; readonly uri: string }
  | { readonly kind: 'close' };

export type ToWorker = { readonly id: number } & (Task | { readonly kind: 'cancel' });

export type Progress = Parameters<NonNullable<CallControl['onProgress']>>[0];

export type FromWorker = { readonly id: number } & (
  | { readonly kind: 'progress'; readonly progress: Progress }
  | { readonly kind: 'done'; readonly value: unknown }
  | { readonly kind: 'failed'; readonly message: string }
);
