// glasscurve/report is the same in Node. This build of it can also be required.
export * from './report.js';
