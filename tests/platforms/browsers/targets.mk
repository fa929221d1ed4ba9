# First in the list, since it takes longest: `make -j` then runs the others beside it.
TESTS := test-browsers $(TESTS)
.PHONY: test-browsers example-extension example-cdn

test-browsers: dist example-extension tests/node_modules/.installed conda-programs
	cd tests/platforms/browsers && $(WITH_CONDA_PROGRAMS) node ../../node_modules/@playwright/test/cli.js test $(ARGS)

EXTENSION := js/examples/extension
example-extension: dist
	node_modules/.bin/esbuild $(EXTENSION)/*.js --bundle --outdir=build/examples/extension --log-level=warning
	cp $(EXTENSION)/manifest.json $(EXTENSION)/popup.html $(EXTENSION)/popup.css build/examples/extension

example-cdn: dist
	@node tests/platforms/browsers/show-cdn-example.mjs
