// Runs one suite and sends its rows to the parent. See suites.mjs.
import { runSuite } from '../lib/run-suite.mjs';

const { name, effort, only, skip, clock } = JSON.parse(process.argv[2]);
const send = (message) => new Promise((resolve) => process.send(message, resolve));

function processorTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const suite = await import(`../suites/${name}.mjs`);
await send({ title: suite.title, method: suite.method });
const options = { effort, only, skip, now: clock === 'cpu' ? processorTime : undefined };
for await (const row of runSuite(suite, options)) await send({ row });
