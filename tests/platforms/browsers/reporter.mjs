// A reporter for Playwright Test, which adds its outcomes to the summary of `make test`.
import { record } from '../../support/results.mjs';

export default class Recorder {
  onTestEnd(test, { status }) {
    const name = `${test.parent.project().name}: ${test.title}`;
    const reason = test.annotations.find(({ type }) => type === 'skip')?.description;
    record(status === 'passed' || status === 'skipped' ? status : 'failed', name, reason);
  }
}
