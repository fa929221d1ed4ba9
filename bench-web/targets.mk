# peers/node_modules is a link to the tests' packages, so the tests and the benchmarks use the same peers.
BENCH_NEEDS := dist tests/node_modules/.installed

# Their settings, as in `make bench SUITE=single CASE=verify`, are listed in docs/performance.md.
.PHONY: bench bench-compare bench-web bench-report test-bench
bench: $(BENCH_NEEDS) $(if $(SUITE),reproducible-build/node_modules/.installed)
	@node bench-web/bench.mjs

bench-compare: $(BENCH_NEEDS)
	@SUITE=commit EFFORT=$(or $(EFFORT),thorough) node bench-web/bench.mjs

bench-web: $(BENCH_NEEDS)
	@node bench-web/serve.mjs

bench-report test-bench: $(BENCH_NEEDS) reproducible-build/node_modules/.installed

bench-report:
	@node bench-web/report.mjs

TESTS += test-bench
test-bench: llvm
	$(NODE_TEST) bench-web/test/*.test.mjs
