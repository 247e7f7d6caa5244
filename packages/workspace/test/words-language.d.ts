import type { Language } from '@codecharter/model';

export function wordsLanguage(options?: {
  id?: string;
  build?: string;
  query?: string;
}): Language & { discoveries: number };
