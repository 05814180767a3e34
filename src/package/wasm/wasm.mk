# The WebAssembly module. The Makefile at the top includes this file.

WASM_CC ?= clang
WASM_LD ?= wasm-ld
WASI_HEADERS ?= /usr/include/wasm32-wasi
SQLITE_HEADERS ?= /usr/include
WASM := $(BUILD)/wasm
WASM_SOURCES := $(wildcard src/package/wasm/*.c)
WASM_FILES := $(addprefix $(WASM)/,wasm.mjs wasm.d.mts wasm-binary.mjs)
HAS_WASM_TOOLS = $(and $(wildcard $(WASI_HEADERS)),$(shell command -v $(WASM_CC)),$(shell command -v $(WASM_LD)))

# Only clang's Emscripten target makes position-independent code. Nothing else of Emscripten is used.
WASM_TARGET := --target=wasm32-unknown-emscripten -nostdlibinc -isystem $(WASI_HEADERS) \
  -idirafter $(SQLITE_HEADERS) -D__wasi__ -DSQLITE_CORE -mbulk-memory -msimd128 -mmutable-globals
WASM_FLAGS := $(WASM_TARGET) -msign-ext -mnontrapping-fptoint $(INCLUDES) $(MS_CFLAGS) -Os -flto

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

$(WASM)/minesweeper.wasm: $(patsubst %.c,$(WASM)/%.o,$(SOURCES) $(WASM_SOURCES))
	$(WASM_LD) --experimental-pic -shared -Bsymbolic --strip-all -o $@ $^

# Inside a script, the module needs no fetch, and nothing of a bundler.
$(WASM)/wasm-binary.mjs: $(WASM)/minesweeper.wasm
	{ printf 'export const gzippedBase64 = "'; gzip -9n -c $< | base64 | tr -d '\n'; echo '";'; } >$@

$(WASM)/wasm.%: src/package/node/wasm.% | wasm-tools
	cp $< $@
