# Settings such as TOOLCHAIN and PACKAGE reach the scripts through the environment. docs/verify.md lists them.
.PHONY: wasm reproduce audit attest check-attestations
wasm reproduce audit attest: reproducible-build/node_modules/.installed

wasm:
	@node reproducible-build/build.mjs

reproduce: $(if $(PACKAGE),node_modules/.installed)
	@node reproducible-build/reproduce.mjs

audit:
	@node reproducible-build/audit.mjs

attest:
	@node reproducible-build/attest.mjs

check-attestations:
	@node reproducible-build/check-attestations.mjs

# Users must trust these scripts, so their JSDoc types are checked as strictly as the library's.
.PHONY: lint-reproducible-build
lint: lint-reproducible-build
lint-reproducible-build: node_modules/.installed
	node node_modules/typescript/bin/tsc --project reproducible-build
