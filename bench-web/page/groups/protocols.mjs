import * as ellswift from '../../suites/ellswift.mjs';
import * as hashToCurve from '../../suites/hash-to-curve.mjs';
import * as musig2 from '../../suites/musig2.mjs';
import * as silentPayments from '../../suites/silent-payments.mjs';
import { pick } from '../pick.mjs';

export const cases = [
  ...pick(musig2, { only: '^(Aggregating|A whole)', prefix: 'MuSig2: ' }),
  ...pick(silentPayments, {
    only: '^Scanning 1,000',
    prefix: 'Silent payments: ',
    per: 'transaction',
    note: 'Its peer in the benchmarks is a native addon, which a browser cannot run.',
  }),
  ...pick(ellswift, { prefix: 'ElligatorSwift: ' }),
  ...pick(hashToCurve, { only: '^hashToCurve$' }),
];
