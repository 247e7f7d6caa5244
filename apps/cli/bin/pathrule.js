#!/usr/bin/env node
// CommonJS, since starting Node's module loader alone would take a third of the time that a hook may add.
const [command, client] = process.argv.slice(2);

if (command === 'hook' && client !== undefined && !client.startsWith('-')) require('../dist/pathrule/hook.cjs');
else import('../dist/pathrule/main.js').then(({ main }) => main(process.argv.slice(2)));
