// `npm run bundle`: installs and builds what is missing, then writes the installable product to bundle/.
import { join } from 'node:path';
import { build, fail, install, node, root } from './bootstrap.js';

install();
if (!build('--filter=@codecharter/cli...')) fail('The build failed.');
if (!node([join(root, 'tooling/bundle/main.js')])) fail('The bundle could not be made.');
