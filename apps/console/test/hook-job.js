import { serveHookJob } from '@codecharter/pathrules/hook-jobs';

serveHookJob();
