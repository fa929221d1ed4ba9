TESTS += test-runtimes
.PHONY: test-runtimes conda-programs

# The current Node, geckodriver and actionlint come from conda-forge. Without micromamba, their tests say what to install.
CONDA_PROGRAMS := $(CURDIR)/build/conda-programs
WITH_CONDA_PROGRAMS = $(if $(shell command -v micromamba),\
	CURRENT_NODE="$${CURRENT_NODE:-$(CONDA_PROGRAMS)/bin/node}" \
	ACTIONLINT="$${ACTIONLINT:-$(CONDA_PROGRAMS)/bin/actionlint}" \
	GECKODRIVER="$${GECKODRIVER:-$(CONDA_PROGRAMS)/bin/geckodriver}")

conda-programs: $(if $(shell command -v micromamba),build/conda-programs/.installed)

build/conda-programs/.installed: tests/platforms/runtimes/targets.mk
	micromamba create -q -y -p "$(CONDA_PROGRAMS)" -c conda-forge nodejs=26 geckodriver=0.37 actionlint=1.7
	@touch $@

test-runtimes: dist tests/node_modules/.installed conda-programs
	$(WITH_CONDA_PROGRAMS) $(NODE_TEST) tests/platforms/runtimes/*.test.mjs
