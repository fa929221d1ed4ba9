exports.main = require('glasscurve');
exports.slim = require('glasscurve/slim');
exports.curve = require('glasscurve/curve');
exports.tiny = require('glasscurve/tiny-secp256k1');
exports.nostr = require('glasscurve/nostr');
exports.snowshoe = require('glasscurve/snowshoe');
exports.snowshoeSlim = require('glasscurve/snowshoe/slim');
