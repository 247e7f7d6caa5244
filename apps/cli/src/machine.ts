import { homedir } from 'node:os';
import type { Machine } from '@codecharter/clients';

export const thisMachine = (): Machine => ({ platform: process.platform, home: homedir(), env: process.env });
