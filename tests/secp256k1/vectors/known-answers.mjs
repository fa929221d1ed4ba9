// Inputs on which other libraries have failed. The answers are written out, so they check the model too.
import { fromHex } from '../../support/bytes.mjs';

export const highS = {
  digest: fromHex('7f83b1657ff1fc53b92dc18148a1d65dfc2d4b1fa3d677284addd200126d9069'),
  der: fromHex(
    '3046022100c74b47f51776096053d01dea04bc67f77f1145df46a5b4c5c817aa2acdfad7ff' +
      '022100efbbe32d7d7b2109365290427cf19bdbdc14304608441aaf19781216da53d6da',
  ),
  publicKey: fromHex(
    '040db450c7aca2a501d6e8f04338f7e93f4fef29fa5881fcc180ec8324f3b40a1f' +
      'a22bccd174898e2bcb5247f2d648ea899a95dae8bf84ba8a13e7dcc9cb7f08bd',
  ),
};

export const digestAboveN = {
  secretKey: 1n,
  digest: new Uint8Array(32).fill(0xff),
  signature: fromHex(
    '7cb38cc5712e9e11a767615f6080dbc111c9cdd613eb98999fd92a86bafd4540' +
      '7923ca1f4d03471d2866f776ef8a6d3cac099b427331aeb245aa9dafeddcf115',
  ),
};

export const keyPair = {
  secretKey: 0xc370af8c091812ef7f6bfaffb494b1046fb25486c9873243b80826daef3ec583n,
  point: {
    x: 0x76cd66c6cca75278ff408ce67290537367719154ae2b96448327fe4033ddcfc7n,
    y: 0x35663ecbb64397bb9bd79155a1e6b138c2fb8fa1f11355f8e9e97ddd88a78e49n,
  },
};

export const sharedSecret = {
  secretKeys: [
    0x94a22a406a6977c1a323f23b9d7678ad08e822834d1df8adece84e30f0c25b6bn,
    0x55ba19100104cbd2842999826e99e478efe6883ac3f3a0c7571034321e0595cfn,
  ],
  x: 0x375a5d26649704863562930ded2193a0569f90f4eb4e63f0fee72c4c05268febn,
};
