// glasscurve/report: what glasscurve/register or a plugin replaced, and what it left alone.
export { type Outcome, report } from '../substitute/report.js';
