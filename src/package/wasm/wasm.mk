# The WebAssembly module. The Makefile at the top includes this file.

WASM_CC ?= clang
WASM_LD ?= wasm-ld
WASI_HEADERS ?= /usr/include/wasm32-wasi
SQLITE_HEADERS ?= /usr/include
# Neither of these is needed. Together they make the module a tenth smaller.
WASM_OPT ?= $(shell command -v wasm-opt)
WASM_GZIP ?= $(if $(shell command -v zopfli),zopfli,gzip -9n)
WASM := $(BUILD)/wasm
WASM_SOURCES := $(wildcard src/package/wasm/*.c)
WASM_FILES := $(addprefix $(WASM)/,wasm.mjs wasm.d.mts wasm-binary.mjs)
HAS_WASM_TOOLS = $(and $(wildcard $(WASI_HEADERS)),$(shell command -v $(WASM_CC)),$(shell command -v $(WASM_LD)))

# Only clang's Emscripten target makes position-independent code. Nothing else of Emscripten is used.
WASM_TARGET := --target=wasm32-unknown-emscripten -nostdlibinc -isystem $(WASI_HEADERS) \
  -idirafter $(SQLITE_HEADERS) -D__wasi__ -DSQLITE_CORE -mbulk-memory -msimd128 -mmutable-globals
WASM_FLAGS := $(WASM_TARGET) -msign-ext -mnontrapping-fptoint $(INCLUDES) $(MS_CFLAGS) -Oz -flto

# The click is built with some regard for speed, and the rest for size alone.
$(patsubst %,$(WASM)/src/%.o,simd/wasm core/bfs core/flood/narrow core/flood/wide core/flood/pairs core/moves): WASM_FLAGS += -Os
# Without builtins, so that the compiler does not turn strlen's loop into a call of strlen.
$(WASM)/src/package/%.o: WASM_FLAGS += -fno-builtin -fno-lto

.PHONY: wasm wasm-tools

##@ Package
wasm: $(WASM_FILES) ## build the WebAssembly module and its loader, in build/wasm

wasm-tools:
	@[ -n "$(HAS_WASM_TOOLS)" ] || { echo "install the packages clang, lld and wasi-libc" >&2; exit 1; }
	@mkdir -p $(WASM)

$(WASM)/%.o: %.c $(HEADERS) $(SCHEMA) | wasm-tools
	@mkdir -p $(@D)
	$(WASM_CC) $(WASM_FLAGS) -c -o $@ $<

# Strength reduction in loops would add 2 kB, and the browser's compiler does its own.
$(WASM)/minesweeper.wasm: $(patsubst %.c,$(WASM)/%.o,$(SOURCES) $(WASM_SOURCES))
	$(WASM_LD) --experimental-pic -shared -Bsymbolic --strip-all --compress-relocations -O2 \
	  -mllvm -enable-merge-functions -mllvm -disable-lsr -o $@ $^
	$(if $(WASM_OPT),$(WASM_OPT) --low-memory-unused --flatten --rereloop -Oz -Oz -o $@ $@ \
	  $(addprefix --enable-,simd bulk-memory sign-ext mutable-globals nontrapping-float-to-int))

# Inside a script, the module needs no fetch, and nothing of a bundler.
$(WASM)/wasm-binary.mjs: $(WASM)/minesweeper.wasm
	{ printf 'export const gzippedBase64 = "'; $(WASM_GZIP) -c $< | base64 | tr -d '\n'; echo '";'; } >$@

$(WASM)/wasm.%: src/package/node/wasm.% | wasm-tools
	cp $< $@
