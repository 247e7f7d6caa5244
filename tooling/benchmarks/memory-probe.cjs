// Preloaded into every thread of a server under test. Asked over IPC, each collects its garbage and reports what is left.
const { BroadcastChannel, isMainThread } = require('node:worker_threads');

const channel = new BroadcastChannel('memory-probe');
channel.unref();

function liveBytes() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

if (isMainThread) {
  channel.onmessage = ({ data }) =>
    process.send({ live: liveBytes() + data, residentAfterCollection: process.memoryUsage.rss() });
  process.on('message', (question) =>
    question === 'live' ? channel.postMessage('live') : process.send({ resident: process.memoryUsage.rss() }),
  );
  process.channel.unref();
} else if (require('node:worker_threads').workerData?.cwd) {
  channel.onmessage = () => channel.postMessage(liveBytes());
}
