BENCH_NEEDS := dist bench-web/peers/node_modules/.installed

# Settings, as in `make bench SUITE=single CASE=verify`, are listed in docs/performance.md.
.PHONY: bench
bench: $(BENCH_NEEDS)
	@node bench-web/bench.mjs
