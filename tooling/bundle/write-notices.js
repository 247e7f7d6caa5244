// `npm run notices` rewrites the committed notices from the built packages; with --check it fails if they are stale.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile } from './compile.js';
import { NOTICES_FILE, renderNotices } from './notices.js';
import { repository } from './packages.js';

const file = join(repository, NOTICES_FILE);
const notices = renderNotices((await compile()).sources);

if (!process.argv.includes('--check')) writeFileSync(file, notices);
else if (readFileSync(file, 'utf8') !== notices) {
  console.error(`${NOTICES_FILE} is out of date. Run \`npm run notices\`.`);
  process.exitCode = 1;
}
