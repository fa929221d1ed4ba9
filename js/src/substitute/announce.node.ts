// Tells the user of an outcome: always under NODE_DEBUG=glasscurve, and else only of a version that is untested.
import { util } from './builtins.node.js';
import { type Loading, type Outcome, outcomeOf } from './report.js';

const debug = util.debuglog('glasscurve');
const warned = new Set<string>();

function verdictOf(outcome: Outcome): string {
  if (!outcome.replaced) return `left alone: ${outcome.reason}`;
  return outcome.publicOnly ? 'replaced, public operations only' : 'replaced';
}

export function announce(loading: Loading): void {
  const { expected } = loading;
  const name = `${expected.package} ${expected.version}`;
  // The outcome starts the module, which nobody else should pay for yet.
  if (debug.enabled) debug('%s (%s): %s', name, expected.file, verdictOf(outcomeOf(loading)));
  if (expected.replaced || expected.reason !== 'untested version' || warned.has(name)) return;
  warned.add(name);
  process.emitWarning(`glasscurve has not been tested with ${name}, which therefore runs its own code`, {
    code: 'GLASSCURVE_UNTESTED_VERSION',
  });
}
