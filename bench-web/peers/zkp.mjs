// libsecp256k1-zkp, compiled to WebAssembly. Its loader imports Node's modules.
import zkp from '@vulpemventures/secp256k1-zkp';

export const { musig } = await zkp.default();
