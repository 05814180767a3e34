# Installing and packaging. The Makefile at the top includes this file.

VERSION := $(shell sed -n 's/.*MINESWEEPER_VERSION "\(.*\)"/\1/p' src/minesweeper.h)
PREFIX ?= /usr/local
STATIC := $(BUILD)/libminesweeper.a

.PHONY: amalgamation install uninstall dist wheel npm

##@ Package
amalgamation: $(AMALGAMATION) ## join the sources into build/amalgamation/minesweeper.c and .h

$(BUILD)/amalgamation/minesweeper.c: src/package/amalgamate.awk $(SOURCES) $(HEADERS) $(SCHEMA)
	@mkdir -p $(@D)
	awk -v version=$(VERSION) -v build=$(BUILD) -f $< $(SOURCES) >$@

$(BUILD)/amalgamation/minesweeper.h: src/minesweeper.h
	@mkdir -p $(@D)
	cp $< $@

# Made from the amalgamation, so that the entry point is its only symbol.
$(STATIC): $(AMALGAMATION) $(BUILD)/settings
	$(COMPILE) -DSQLITE_CORE -c -o $(BUILD)/minesweeper.o $<
	$(AR) rcs $@ $(BUILD)/minesweeper.o

ROOT = $(DESTDIR)$(PREFIX)

##@ Use
install: $(EXTENSION) $(STATIC) ## install under PREFIX (/usr/local), within DESTDIR if it is set
	install -d "$(ROOT)/lib/pkgconfig" "$(ROOT)/include"
	install -m 755 $(EXTENSION) "$(ROOT)/lib"
	install -m 644 $(STATIC) "$(ROOT)/lib"
	install -m 644 src/minesweeper.h "$(ROOT)/include"
	{ echo "prefix=$(PREFIX)" | sed 's/ /\\ /g'; \
	  sed 's/@VERSION@/$(VERSION)/' src/package/minesweeper.pc.in; } >$(BUILD)/minesweeper.pc
	install -m 644 $(BUILD)/minesweeper.pc "$(ROOT)/lib/pkgconfig"

uninstall: ## remove what was installed
	rm -f $(foreach file,lib/minesweeper.$(SUFFIX) lib/libminesweeper.a lib/pkgconfig/minesweeper.pc \
	  include/minesweeper.h,"$(ROOT)/$(file)")

DIST := minesweeper-$(VERSION)

##@ Package
dist: ## pack the sources into build/minesweeper-VERSION.tar.gz
	rm -rf $(BUILD)/$(DIST) && mkdir -p $(BUILD)/$(DIST)
	cp -R Makefile README.md src sql tests .ci .clang-format .clang-tidy .gitignore $(BUILD)/$(DIST)
	tar -C $(BUILD) --exclude __pycache__ -czf $(BUILD)/$(DIST).tar.gz $(DIST)
	rm -rf $(BUILD)/$(DIST)

# Debian's python3-build serves only Debian's own Python, which may not be first on the PATH.
PYTHON ?= $(shell for python in python3 /usr/bin/python3; do \
  $$python -c 'import build.env, setuptools, wheel' 2>/dev/null && echo $$python && break; done)

wheel: ## build the Python package, build/*.whl
	@[ -n "$(PYTHON)" ] || \
	  { echo "install the packages python3-build, python3-setuptools and python3-wheel" >&2; exit 1; }
	cd src/package/python && $(PYTHON) -m build --wheel --no-isolation --outdir "$(abspath $(BUILD))"

# $(call pack_npm,FOLDER,PLATFORM=BINARY ...) writes the Node.js package into a folder.
define pack_npm
@$(call need,npm,npm)
rm -rf $(BUILD)/npm && cp -R src/package/node $(BUILD)/npm
for pair in $(2); do mkdir $(BUILD)/npm/$${pair%%=*} && cp $${pair#*=} $(BUILD)/npm/$${pair%%=*} || exit 1; done
$(if $(HAS_WASM_TOOLS),cp $(WASM_FILES) $(BUILD)/npm,$(leave_out_wasm))
node -p 'JSON.stringify({ platforms: process.argv.slice(1) })' \
  $(foreach pair,$(2),$(firstword $(subst =, ,$(pair)))) >$(BUILD)/npm/build.json
cd $(BUILD)/npm && npm pkg set version=$(VERSION) && npm pack --silent --pack-destination "$(abspath $(1))"
endef

leave_out_wasm = @echo "left out the WebAssembly module: it takes clang, lld and wasi-libc" >&2; \
  echo 'export const gzippedBase64 = "";' >$(BUILD)/npm/wasm-binary.mjs

# What the compiler builds for, which need not be what it runs on, named as in a release.
SYSTEM := $(if $(filter dylib,$(SUFFIX)),macos,$(if $(filter dll,$(SUFFIX)),windows,$(or \
  $(findstring freebsd,$(MACHINE)),$(findstring openbsd,$(MACHINE)),$(findstring netbsd,$(MACHINE)), \
  $(findstring android,$(MACHINE)),linux$(findstring -musl,$(MACHINE)))))
PROCESSOR := $(patsubst aarch64,arm64,$(patsubst amd64,x86_64,$(firstword $(subst -, ,$(MACHINE)))))
PROCESSOR := $(patsubst armv%,arm,$(patsubst i%86,ia32,$(patsubst powerpc64%,ppc64,$(PROCESSOR:powerpc64=ppc64))))

npm: $(EXTENSION) $(if $(HAS_WASM_TOOLS),$(WASM_FILES)) ## build the Node.js package, build/*.tgz
	$(call pack_npm,$(BUILD),$(SYSTEM)-$(PROCESSOR:loongarch64=loong64)=$(EXTENSION))
