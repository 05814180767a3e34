# Builds build/minesweeper.so. "make help" lists the other targets.

CFLAGS ?= -O2
SQLITE3 ?= sqlite3
BUILD := build

MACHINE := $(shell $(CC) -dumpmachine 2>/dev/null)
ifneq (,$(findstring darwin,$(MACHINE)))
  SUFFIX := dylib
  SHARED := -dynamiclib
else ifneq (,$(findstring mingw,$(MACHINE))$(findstring windows,$(MACHINE)))
  SUFFIX := dll
  SHARED := -shared -static-libgcc
else
  SUFFIX := so
  # nodelete: before SQLite 3.30, a load that fails halfway cannot take its tables back.
  SHARED := -shared -Wl,-z,defs -Wl,-z,nodelete
endif

WARNINGS := -Wall -Wextra
# Without fused multiply-adds, the solver makes the same guesses on every processor.
MS_CFLAGS := -std=c11 -fPIC -fvisibility=hidden -ffp-contract=off $(WARNINGS)
INCLUDES = -Isrc -I$(BUILD)
COMPILE = $(CC) $(INCLUDES) $(CPPFLAGS) $(MS_CFLAGS) $(CFLAGS)

FOLDERS := base simd core core/flood stats stats/fewest text replay \
  formats render solver solver/count solver/efficient solver/explain solver/guess autoplay sqlite \
  sqlite/functions sqlite/stored
SOURCES := $(foreach folder,$(FOLDERS),$(sort $(wildcard src/$(folder)/*.c)))
HEADERS := src/minesweeper.h $(wildcard $(FOLDERS:%=src/%/*.h))
SCHEMA := $(BUILD)/generated/schema.h
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
AMALGAMATION := $(BUILD)/amalgamation/minesweeper.c $(BUILD)/amalgamation/minesweeper.h
EXTENSION := $(BUILD)/minesweeper.$(SUFFIX)

# $(call need,PROGRAM,PACKAGE) stops a recipe with the name of the package that is missing.
need = command -v $(firstword $(1)) >/dev/null || \
  { echo "$(firstword $(1)) is missing: install the package $(2)" >&2; exit 1; }

.DELETE_ON_ERROR:
.PHONY: all demo play clean help FORCE

##@ Use
all: $(EXTENSION) ## build the extension

# As with SQLite itself, the sources are compiled as one file, which makes a small click a tenth
# faster. SEPARATE=1 compiles them one by one, which is quicker after an edit.
ifdef SEPARATE
$(EXTENSION): $(OBJECTS) $(BUILD)/settings
	$(CC) $(CFLAGS) $(SHARED) $(LDFLAGS) -o $@ $(OBJECTS)
else
$(EXTENSION): $(AMALGAMATION) $(BUILD)/settings
	$(COMPILE) $(SHARED) $(LDFLAGS) -o $@ $<
endif

$(BUILD)/%.o: %.c $(BUILD)/settings
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/src/sqlite/stored/setup.o $(BUILD)/src/sqlite/stored/app_triggers.o: $(SCHEMA)
$(SCHEMA): src/package/embed.awk $(sort $(wildcard sql/schema/*.sql))
	@mkdir -p $(@D)
	awk -f $^ >$@

# Rewritten only when the compiler or its flags change, which then rebuilds everything.
$(BUILD)/settings: export BUILT_WITH := $(COMPILE) $(LDFLAGS)
$(BUILD)/settings: FORCE
	@$(call need,$(CC),gcc (or clang))
	@mkdir -p $(@D)
	@printf '%s\n' "$$BUILT_WITH" | cmp -s - $@ || { \
	  for header in stdio.h:libc6-dev sqlite3ext.h:libsqlite3-dev; do \
	    $(COMPILE) -E -include $${header%:*} -x c /dev/null >/dev/null || \
	      { echo "$${header%:*} is missing: install the package $${header#*:}" >&2; exit 1; }; \
	  done; printf '%s\n' "$$BUILT_WITH" >$@; }

demo: $(EXTENSION) ## watch some clicks run in the sqlite3 shell
	@$(call need,$(SQLITE3),sqlite3)
	@$(SQLITE3) -bail -init /dev/null -cmd '.load $(BUILD)/minesweeper' :memory: <sql/demo.sql

play: $(EXTENSION) ## play in the sqlite3 shell
	@$(call need,$(SQLITE3),sqlite3)
	@$(SQLITE3) -cmd '.load $(BUILD)/minesweeper' -cmd '.read sql/play.sql' :memory:

clean: ## remove everything that was built
	rm -rf $(BUILD)

help: ## list the targets
	@awk -F ':.*## ' '/^##@ / { group = substr($$0, 5); if (!(group in lines)) order[++n] = group } \
	  /^[a-z-]+:.*## / { lines[group] = lines[group] sprintf("  make %-16s %s\n", $$1, $$2) } \
	  END { for (i = 1; i <= n; i++) printf "%s%s\n%s", (i > 1 ? "\n" : ""), order[i], lines[order[i]] }' \
	  $(filter-out %.d,$(MAKEFILE_LIST))

include src/package/wasm/wasm.mk
include src/package/package.mk
include src/web/web.mk
include src/package/release.mk
include tests/tests.mk

-include $(OBJECTS:.o=.d)
