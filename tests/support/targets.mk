TESTS += test-support

.PHONY: llvm test-support
# What a target that compiles C depends on. If LLVM cannot be installed, this passes, and the tests skip.
llvm:
	@node tests/support/install-llvm.mjs

test-support:
	$(NODE_TEST) tests/support/*.test.mjs
