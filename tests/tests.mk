# Tests, benchmarks and linters. The Makefile at the top includes this file.

objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))
TEST_SOURCES := $(wildcard tests/*/*.c)
TEST_FLAGS := -Itests -DSQLITE_CORE -D_DEFAULT_SOURCE
SQLITE_LIBS ?= -lsqlite3
SUPPORT := $(call objects,tests/support/*.c)
ENGINE_SOURCES := $(filter-out src/sqlite/%,$(SOURCES))
UNIT := $(call objects,tests/unit/*.c tests/fit/layouts.c) $(SUPPORT)
TEST_ENV = MS_EXTENSION=$(BUILD)/minesweeper MS_SHELL='$(SQLITE3)' MS_SCRATCH=$(BUILD)/tests

.PHONY: test test-sanitizers test-threads coverage test-hosts test-versions test-processors
.PHONY: test-browsers fit compare-guesses test-release test-cluster bench-release test-wasm test-web bench-wasm bench-web lint-js fuzz bench bench-python bench-solver lint format

$(BUILD)/tests/%.o: MS_CFLAGS += $(TEST_FLAGS)
-include $(TEST_SOURCES:%.c=$(BUILD)/%.d)

$(BUILD)/tests/run: $(UNIT) $(call objects,tests/sql/*.c) $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^ $(SQLITE_LIBS) -ldl -lm

# The tests that need no SQLite, for other processors.
$(BUILD)/tests/run-unit: $(UNIT) $(ENGINE_SOURCES:%.c=$(BUILD)/%.o)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lm

##@ Test
test: $(EXTENSION) $(BUILD)/tests/run ## run the tests, or with ONLY=word those whose names have it
	@$(call need,$(SQLITE3),sqlite3)
	@$(TEST_ENV) $(BUILD)/tests/run $(ONLY)

SANITIZE := -O1 -g -fno-sanitize-recover=all -DMS_SEPARATE_ALLOCATIONS -DMS_ASSERTIONS

test-sanitizers: ## run the tests under AddressSanitizer and UBSan
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/asan SEPARATE=1 CC=gcc \
	  CFLAGS='$(SANITIZE) -fsanitize=address,undefined' \
	  SQLITE3="env LD_PRELOAD=$$(gcc -print-file-name=libasan.so) ASAN_OPTIONS=detect_leaks=0 $(SQLITE3)"

test-threads: ## run the threaded tests under ThreadSanitizer
	@$(MAKE) --no-print-directory test BUILD=$(BUILD)/tsan SEPARATE=1 CC=gcc ONLY=threads \
	  CFLAGS='$(SANITIZE) -fsanitize=thread'

test-hosts: $(EXTENSION) ## use every package outside the checkout, and the extension from other languages
	@bash tests/hosts/languages.sh $(abspath $(BUILD))
	@MAKE='$(MAKE)' PYTHON='$(PYTHON)' bash tests/hosts/packages.sh $(abspath $(BUILD)) $(VERSION)

test-release: $(EXTENSION) release ## check a release, and run it with musl, on ARM64 and under Wine
	@$(call need,wine,wine and wine64) && $(call need,musl-gcc,musl-tools)
	@MAKE='$(MAKE)' PYTHON='$(PYTHON)' bash tests/hosts/release.sh $(abspath $(BUILD)) $(VERSION)

test-cluster: $(EXTENSION) $(STATIC) ## play on three dqlite nodes while the leader is killed
	@$(call need,go,golang-go)
	@MAKE='$(MAKE)' bash tests/hosts/cluster.sh $(abspath $(BUILD))

test-versions: $(EXTENSION) $(BUILD)/tests/run ## run the tests on the oldest and the newest SQLite
	@$(call need,micromamba,micromamba)
	@MAKE='$(MAKE)' bash tests/hosts/versions.sh $(abspath $(BUILD))

test-processors: $(EXTENSION) $(BUILD)/tests/run-unit ## test other processors, and build for Windows
	@$(call need,qemu-aarch64,qemu-user)
	@MAKE='$(MAKE)' bash tests/hosts/processors.sh $(abspath $(BUILD))

RUN_JS = $(TEST_ENV) MS_BUILD=$(abspath $(BUILD)) ONLY='$(ONLY)' node $(JS)/tests/js

test-wasm: $(EXTENSION) $(JS)/.staged ## test the WebAssembly module in Node.js
	@$(RUN_JS)/run.mjs module

test-web: $(EXTENSION) $(PAGE) npm ## test the page, and the module in apps, in Chromium
	@$(call need,chromium,chromium)
	@$(RUN_JS)/run.mjs apps $(addprefix page/,playing clicking keeping learning bringing)

test-browsers: $(PAGE) ## play a game on the page in Firefox and in WebKit
	@$(call need,geckodriver,geckodriver and firefox (from conda-forge))
	@$(call need,WebKitWebDriver,webkit2gtk-driver) && $(call need,xvfb-run,xvfb and xauth)
	@$(RUN_JS)/run.mjs page/browsers

##@ Measure
bench-wasm: $(EXTENSION) $(JS)/.staged ## measure the WebAssembly module against the native build
	@$(RUN_JS)/bench.mjs

bench-web: $(EXTENSION) $(PAGE) ## measure a click's delay on the page, with no games stored and with 1,000
	@$(call need,chromium,chromium)
	@$(RUN_JS)/bench-page.mjs

##@ Test
coverage: ## report the branch coverage of src/, and fail below 95%
	@$(call need,llvm-cov,llvm)
	@rm -f $(BUILD)/coverage/*.profraw
	@LLVM_PROFILE_FILE=$(BUILD)/coverage/%m.profraw $(MAKE) --no-print-directory test \
	  BUILD=$(BUILD)/coverage SEPARATE=1 CC=clang \
	  CFLAGS='-O1 -fprofile-instr-generate -fcoverage-mapping -DMS_SEPARATE_ALLOCATIONS'
	@llvm-profdata merge -o $(BUILD)/coverage/profile $(BUILD)/coverage/*.profraw
	@llvm-cov report -instr-profile $(BUILD)/coverage/profile $(BUILD)/coverage/minesweeper.so | awk \
	  '$$NF ~ /%/ { printf "%-24s %4d branches %8s\n", $$1, $$(NF - 2), $$NF; total = $$NF + 0 } \
	   END { exit total < 95 }'

FUZZERS := $(patsubst tests/fuzz/%.c,%,$(wildcard tests/fuzz/*.c))
FUZZ_FLAGS ?= -max_total_time=60
FUZZ_SUPPORT := $(patsubst %,tests/support/%.c,host reference boards walks mouse replay_files)
FUZZ_BYTES := 600
fuzz-replay: FUZZ_BYTES := 3000

$(BUILD)/fuzz/%: tests/fuzz/%.c $(wildcard tests/fuzz/*.h tests/support/*.h) $(FUZZ_SUPPORT) $(SOURCES) $(HEADERS) $(SCHEMA)
	@$(call need,clang,clang and libclang-rt-dev)
	@mkdir -p $@-corpus
	clang $(INCLUDES) $(MS_CFLAGS) $(TEST_FLAGS) $(SANITIZE) -fsanitize=fuzzer,address,undefined -fsanitize-coverage=trace-loads -o $@ $< \
	  $(FUZZ_SUPPORT) $(SOURCES) $(SQLITE_LIBS) -lm

fuzz: $(FUZZERS:%=fuzz-%) ## run each fuzzer, for a minute unless FUZZ_FLAGS says otherwise
.PRECIOUS: $(BUILD)/fuzz/%
fuzz-%: $(BUILD)/fuzz/%
	$< -max_len=$(FUZZ_BYTES) -timeout=60 -dict=tests/fuzz/words.dict -artifact_prefix=$<- $(FUZZ_FLAGS) $<-corpus

# The textbook versions get -O3, whatever the extension was built with.
$(BUILD)/tests/bench/textbook.o: override CFLAGS += -O3
$(BUILD)/tests/bench/run: $(call objects,tests/bench/*.c) \
  $(patsubst %,$(BUILD)/tests/support/%.o,boards host levels reference mouse replay_files) \
  $(ENGINE_SOURCES:%.c=$(BUILD)/%.o)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(SQLITE_LIBS) -lm

# BASE=<commit> builds that commit beside the working tree, and adds how the two compare.
ifeq ($(origin BASE)$(if $(BASE),,-empty),command line)
  BASE_COMMIT := $(shell git rev-parse --short --verify --quiet '$(BASE)^{commit}')
  BASE_TREE := $(BUILD)/base/$(or $(BASE_COMMIT),$(error BASE=$(BASE) is no commit of this checkout))
  BASE_EXTENSION := $(BASE_TREE)/build/minesweeper.$(SUFFIX)

$(BASE_EXTENSION): FORCE
	@[ -f $(BASE_TREE)/Makefile ] || { mkdir -p $(BASE_TREE) && git archive $(BASE_COMMIT) | tar -x -C $(BASE_TREE); }
	@$(MAKE) -s -C $(BASE_TREE) BUILD=build BASE=
endif

BENCH := $(EXTENSION) $(BASE_EXTENSION) $(BUILD)/tests/bench/run
RUN_BENCH = $(TEST_ENV) MS_BASE=$(BASE_EXTENSION) $(BUILD)/tests/bench/run

##@ Measure
bench: $(BENCH) ## measure speed and memory; ONLY=click, game, rules, fewest, import, stored, replay or growth, BASE=commit
	@$(call need,$(SQLITE3),sqlite3)
	@$(RUN_BENCH) $(or $(ONLY),click game rules fewest import stored replay growth)

bench-release: $(BENCH) $(BUILD)/cross/linux-x86_64/minesweeper.so ## measure make's build with the release's as its base
	@$(TEST_ENV) MS_BASE=$(lastword $^) MS_GAMES=3000 $(BUILD)/tests/bench/run $(or $(ONLY),click game wins)

bench-python: $(EXTENSION) ## measure the environment for numpy, and probabilities as arrays
	@cd $(BUILD) && /usr/bin/python3 $(abspath tests/bench/arrays.py src/docs/training.md)

bench-solver: $(BENCH) ## measure the solver; ONLY=wins, noguess, explain, worth or efficient, GAMES=n, LEVEL=expert, SKIP=n, BASE=commit
	@MS_GAMES=$(GAMES) MS_LEVEL=$(LEVEL) MS_SKIP=$(SKIP) $(RUN_BENCH) $(or $(ONLY),wins noguess explain worth efficient)

$(BUILD)/tests/fit/run: $(call objects,tests/fit/*.c tests/support/host.c) \
  $(patsubst %,$(BUILD)/tests/support/%.o,boards levels reference) $(ENGINE_SOURCES:%.c=$(BUILD)/%.o)
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -o $@ $^

fit: $(BUILD)/tests/fit/run ## fit the solver's coefficients again, and write src/solver/guess/model.c
	$< fit >$(BUILD)/model.c
	mv $(BUILD)/model.c src/solver/guess/model.c

compare-guesses: $(BUILD)/tests/fit/run ## measure SETTINGS of the lookahead; LEVEL=expert, GAMES=n
	@$< compare $(or $(LEVEL),expert) $(or $(GAMES),30000) $(SETTINGS)

C_FILES := $(SOURCES) $(WASM_SOURCES) $(HEADERS) $(TEST_SOURCES) $(wildcard tests/*/*.h)
STRICT := $(INCLUDES) -std=c11 -O2 -Werror $(WARNINGS) -Wpedantic -Wconversion -Wshadow -Wundef -Wvla \
  -Wstrict-prototypes -Wmissing-prototypes -Wformat=2

##@ Check the code
lint: $(addprefix lint/,$(SOURCES) $(TEST_SOURCES)) ## check includes and format, and run linters and strict compilers
	@$(call need,clang-format,clang-format)
	@$(call need,shellcheck,shellcheck) && $(call need,flake8,flake8) && $(call need,mypy,mypy)
	awk -f tests/includes.awk $(SOURCES) $(HEADERS)
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck -x .ci/run tests/hosts/*.sh
	flake8 --max-line-length 100 src/package tests/hosts tests/bench
	mypy --strict --cache-dir $(BUILD)/mypy src/package/python/sqlite_minesweeper src/package/wheels.py

WASM_C_FILES := $(WASM_SOURCES) src/simd/wasm.c

lint-js: $(JS)/.staged ## check the JavaScript, and the C that is for WebAssembly alone
	cd $(JS) && npx tsc -p src/web && npx eslint -c src/web/eslint.config.js src tests
	clang $(WASM_TARGET) $(STRICT) -fsyntax-only $(WASM_C_FILES)
	clang-tidy --quiet $(WASM_C_FILES) -- $(WASM_TARGET) $(INCLUDES) -std=c11

lint/src/%: $(SCHEMA) FORCE
	@$(call need,clang,clang) && $(call need,clang-tidy,clang-tidy)
	@gcc $(STRICT) -S -o /dev/null src/$* && clang $(STRICT) -fsyntax-only src/$*
	clang-tidy --quiet src/$* -- $(INCLUDES) -std=c11

lint/tests/%: FORCE
	@$(call need,clang-tidy,clang-tidy)
	clang-tidy --quiet tests/$* -- -Isrc -std=c11 $(TEST_FLAGS) $(WARNINGS)

format: ## format the C files
	@$(call need,clang-format,clang-format)
	clang-format -i $(C_FILES)
