import { serveHookJob } from '@codecharter/pathrules/hook-jobs';

serveHookJob().finally(() => process.exit());
