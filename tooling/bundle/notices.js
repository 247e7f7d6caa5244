// The third-party notices, made from what the bundle really holds.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assets, shippedPackages } from './layout.js';
import { licence, licenceOf, renderLicences } from './licences.js';
import { findPackage, packageOf, repository, withDependencies } from './packages.js';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.md';

const CSHARP = join(repository, 'packages/lang-csharp');

/** Vite lists what it put into the console's scripts. */
function webLicences() {
  const lists = assets.filter((file) => file.endsWith('.licenses.md'));
  if (lists.length === 0) throw new Error("The console's build left no list of licences.");
  return lists.flatMap((file) =>
    readFileSync(file, 'utf8')
      .split(/^## /m)
      .slice(1)
      .map((section) => licence(.../^(\S+) - \S+ \((.+?)\)\n(.*)/s.exec(section).slice(1))),
  );
}

function tableNotice() {
  const notice = readFileSync(join(CSHARP, 'tables/NOTICE.md'), 'utf8');
  const missing = assets
    .map((file) => /[\w-]+\.bin$/.exec(file)?.[0])
    .find((name) => name && !notice.includes(`\`${name}\``));
  if (missing) throw new Error(`packages/lang-csharp/tables/NOTICE.md does not cover ${missing}.`);
  return `#${notice}`;
}

/** `sources` are the files that went into the chunks. */
export function renderNotices(sources) {
  // A native addon has a package for each platform, under the licence of the package that chooses among them.
  const onDisk = withDependencies(shippedPackages, ({ manifest }) => !manifest.os && !manifest.cpu);
  const packages = [...sources.map(packageOf), ...onDisk, findPackage('tree-sitter-c-sharp', CSHARP)];
  return [
    '# Third-party notices\n',
    'The installed commands contain or come with the following work of others. `npm run notices` writes this file.\n',
    renderLicences([...packages.filter(({ isOurs }) => !isOurs).map(licenceOf), ...webLicences()]),
    tableNotice(),
  ].join('\n');
}
