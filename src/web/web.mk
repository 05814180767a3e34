# The page, and the tools for all JavaScript. The Makefile at the top includes this file.

JS := $(BUILD)/js
PAGE := $(BUILD)/web/index.html
JS_SOURCES := $(wildcard src/web/* src/package/node/* tests/js/* tests/js/*/*)

.PHONY: web

##@ Use
web: $(PAGE) ## build the page, build/web/index.html

$(JS)/node_modules/.installed: src/web/package.json src/web/package-lock.json
	@$(call need,npm,npm)
	@mkdir -p $(JS)
	cp $^ $(JS)
	cd $(JS) && npm ci --no-audit --no-fund --loglevel=error
	@touch $@

# JavaScript finds packages in the folders above it, so the sources are copied to where they are.
$(JS)/.staged: $(JS)/node_modules/.installed $(JS_SOURCES) $(WASM_FILES)
	@cd $(JS) && rm -rf src tests && mkdir -p src/package tests
	@cp -R src/web $(JS)/src && cp -R src/package/node $(JS)/src/package && cp -R tests/js $(JS)/tests
	@cp $(WASM)/wasm-binary.mjs $(JS)/src/package/node
	@touch $@

$(PAGE): $(JS)/.staged sql/examples/game.rawvf
	@mkdir -p $(@D)
	node $(JS)/src/web/build.js sql/examples/game.rawvf >$@
