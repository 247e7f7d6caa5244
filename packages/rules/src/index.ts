import { fileURLToPath } from 'node:url';

/** The folder that holds `profiles.json` and, under `catalogue/`, each rule with its spec. */
export const rulesFolder: string = fileURLToPath(new URL('..', import.meta.url));
