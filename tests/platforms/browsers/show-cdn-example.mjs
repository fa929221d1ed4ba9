import { serveCdnExample } from './cdn-servers.mjs';

const { url, cdnUrl, cdnFolder } = await serveCdnExample();
console.log(`Open ${url}\nIts CDN is ${cdnUrl}, which serves ${cdnFolder}: change a byte there, and reload.`);
// Leave through exit, which removes the folder.
process.on('SIGINT', () => process.exit());
