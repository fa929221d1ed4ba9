// The new Worker in which start-up is timed. It holds no library until the clock is running.
import { firstSignature } from '../lib/first-signature.mjs';
import { serveTask, waitFor } from './tasks.mjs';

serveTask((request) => waitFor(`${request.library.file}.mjs`, () => firstSignature(request)));
