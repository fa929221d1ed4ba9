// glasscurve/plugin: puts glasscurve under the curve libraries in a bundle.
export {
  esbuild,
  type PluginOptions,
  rollup,
  turbopack,
  vite,
  webpack,
} from '../substitute/plugin/plugins.node.js';
