import { parseEther, recoverMessageAddress, recoverTransactionAddress, verifyTypedData } from 'viem';
import { mnemonicToAccount } from 'viem/accounts';

const account = mnemonicToAccount(`${'test '.repeat(11)}junk`, { addressIndex: 3 });
const signature = await account.signMessage({ message: 'hello' });
console.log(account.address, account.publicKey, signature);
console.log(await recoverMessageAddress({ message: 'hello', signature }));

const payment = { chainId: 1, to: account.address, value: parseEther('0.1'), gas: 21000n, maxFeePerGas: 7n };
const serializedTransaction = await account.signTransaction(payment);
console.log(serializedTransaction, await recoverTransactionAddress({ serializedTransaction }));

const types = { Mail: [{ name: 'text', type: 'string' }] };
const typed = { domain: { name: 'Post' }, types, primaryType: 'Mail', message: { text: 'hi' } };
const signed = { address: account.address, signature: await account.signTypedData(typed) };
console.log(await verifyTypedData({ ...typed, ...signed }));
console.log(await verifyTypedData({ ...typed, ...signed, message: { text: 'ho' } }));
