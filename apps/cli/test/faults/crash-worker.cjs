// Preloaded into the CLI. A worker thread ends abruptly when it decodes a file that starts with `// CRASH`.
if (!require('node:worker_threads').isMainThread) {
  const { toString: decode } = Buffer.prototype;
  Buffer.prototype.toString = function (...args) {
    const text = decode.apply(this, args);
    if (text.startsWith('// CRASH')) process.exit(3);
    return text;
  };
}
