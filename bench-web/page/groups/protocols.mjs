import * as musig2 from '../../suites/musig2.mjs';
import { pick } from '../pick.mjs';

export const cases = [...pick(musig2, { only: '^(Aggregating|A whole)', prefix: 'MuSig2: ' })];
