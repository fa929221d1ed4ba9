// glasscurve/register: puts glasscurve under the curve libraries that are loaded from now on.
import { install } from '../substitute/register/install.node.js';

install(false);
