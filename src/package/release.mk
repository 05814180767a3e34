# Cross-building a release. The Makefile at the top includes this file.

ZIG ?= zig
RELEASE := $(BUILD)/release

# A platform's folder in the release, and zig's name for it.
TARGET.linux-x86_64 := x86_64-linux-gnu.2.17
TARGET.linux-arm64 := aarch64-linux-gnu.2.17
TARGET.linux-musl-x86_64 := x86_64-linux-musl
TARGET.linux-musl-arm64 := aarch64-linux-musl
TARGET.macos-x86_64 := x86_64-macos.11.0
TARGET.macos-arm64 := aarch64-macos.11.0
TARGET.windows-x86_64 := x86_64-windows-gnu
TARGET.windows-arm64 := aarch64-windows-gnu

CROSS_BUILT := $(foreach processor,x86_64 arm64,$(addprefix $(BUILD)/cross/, \
  linux-$(processor)/minesweeper.so linux-musl-$(processor)/minesweeper.so \
  macos-$(processor)/minesweeper.dylib windows-$(processor)/minesweeper.dll))

.PHONY: release

# SQLite's headers are the same everywhere, but the folder that they are in is this system's.
$(BUILD)/cross/sqlite3ext.h: $(SQLITE_HEADERS)/sqlite3.h $(SQLITE_HEADERS)/sqlite3ext.h
	@mkdir -p $(@D)
	cp $^ $(@D)

$(CROSS_BUILT): $(AMALGAMATION) $(BUILD)/cross/sqlite3ext.h
	@$(call need,$(ZIG),zig from conda-forge (or set ZIG))
	@mkdir -p $(@D)
	$(ZIG) cc -target $(TARGET.$(notdir $(@D))) -I$(BUILD)/cross $(MS_CFLAGS) -O2 -s -shared \
	  $(if $(filter %.so,$@),-z nodelete) $(if $(filter %.dylib,$@),-install_name @rpath/$(@F)) -o $@ $<

##@ Package
release: $(CROSS_BUILT) $(WASM_FILES) $(PAGE) dist ## cross-build everything into build/release
	@$(call need,python3,python3)
	rm -rf $(RELEASE) && mkdir -p $(RELEASE)/amalgamation
	for file in $(CROSS_BUILT:$(BUILD)/cross/%=%); do \
	  mkdir $(RELEASE)/$${file%/*} && cp $(BUILD)/cross/$$file $(RELEASE)/$$file || exit 1; done
	cp $(AMALGAMATION) $(RELEASE)/amalgamation
	cp $(BUILD)/$(DIST).tar.gz $(PAGE) $(RELEASE)
	python3 src/package/wheels.py $(VERSION) $(RELEASE)
	$(call pack_npm,$(RELEASE),$(foreach file,$(CROSS_BUILT),$(notdir $(patsubst %/,%,$(dir $(file))))=$(file)))
	cd $(RELEASE) && find * -type f | LC_ALL=C sort | xargs sha256sum >../SHA256SUMS && mv ../SHA256SUMS .
