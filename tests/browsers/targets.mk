TESTS += test-browsers
.PHONY: test-browsers

test-browsers: dist tests/browsers/node_modules/.installed
	cd tests/browsers && node node_modules/@playwright/test/cli.js test $(ARGS)
