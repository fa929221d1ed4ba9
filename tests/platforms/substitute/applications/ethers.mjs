import { HDNodeWallet, SigningKey, Transaction, verifyMessage } from 'ethers';

const root = HDNodeWallet.fromSeed(`0x${'5e'.repeat(32)}`);
const [wallet, other] = [root.deriveChild(0), root.deriveChild(1)];
const signature = wallet.signMessageSync('hello');
console.log(wallet.address, signature, verifyMessage('hello', signature), verifyMessage('other', signature));
console.log(root.neuter().derivePath('0/7').extendedKey);

const payment = await wallet.signTransaction({ chainId: 1, to: other.address, value: 5, gasLimit: 21000 });
console.log(payment, Transaction.from(payment).from);
console.log(wallet.signingKey.computeSharedSecret(other.publicKey));
console.log(SigningKey.addPoints(wallet.publicKey, other.publicKey, true));
try {
  SigningKey.computePublicKey(`0x02${'00'.repeat(32)}`);
} catch (error) {
  console.log(error.message);
}
