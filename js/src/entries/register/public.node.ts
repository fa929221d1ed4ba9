// glasscurve/register/public: as glasscurve/register, for verification and recovery only.
import { install } from '../../substitute/register/install.node.js';

install(true);
