import { memoryFiles } from '@codecharter/files';
import { expect, test } from '@jest/globals';
import { loadConfig } from '../src/index.js';

test.each(['\n', '\r\n', '\r'])('a config with %j line ends is read', async (end) => {
  const text = ['# Ours.', 'version: 1', 'rules:', '  - lint', ''].join(end);
  expect((await loadConfig(memoryFiles({ '.codecharter/config.yml': text }))).ruleDirectories).toEqual(['lint']);
});
