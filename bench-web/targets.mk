BENCH_NEEDS := dist bench-web/peers/node_modules/.installed

# Their settings, as in `make bench SUITE=single CASE=verify`, are listed in docs/performance.md.
.PHONY: bench bench-web bench-report test-bench
bench: $(BENCH_NEEDS) $(if $(SUITE),reproducible-build/node_modules/.installed) \
		$(if $(ENGINE),tests/platforms/browsers/node_modules/.installed)
	@node bench-web/bench.mjs

bench-web: $(BENCH_NEEDS)
	@node bench-web/serve.mjs

bench-report test-bench: $(BENCH_NEEDS) \
		$(addsuffix /node_modules/.installed,reproducible-build tests/platforms/browsers tests/lint)

bench-report:
	@node bench-web/report.mjs

TESTS += test-bench
test-bench: llvm
	$(NODE_TEST) bench-web/test/*.test.mjs
