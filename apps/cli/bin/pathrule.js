#!/usr/bin/env node
const [command, client] = process.argv.slice(2);

// A hook runs on every tool call of an assistant, so it is one small bundle and loads no command framework.
if (command === 'hook' && client !== undefined && !client.startsWith('-')) {
  process.getBuiltinModule('node:module').createRequire(import.meta.url)('../dist/pathrule/hook.cjs');
} else {
  const { main } = await import('../dist/pathrule/main.js');
  await main(process.argv.slice(2));
}
