# make            builds bin/arbiter and the links beside it
# make check      runs the tests; check-unit SUITE=name and check-cli SUITE=name run a part
# make install    and uninstall, library, man, dist, deb: see scripts/install.mk
# SANITIZE=address or SANITIZE=thread builds and tests under a sanitizer, in a folder of its own.

VERSION = 1.0.0
TOOLS := $(shell sed -n 's/^TOOL(\(.*\))/\1/p' cmd/cli/tools.def)

PKG_CONFIG ?= pkg-config
PACKAGES = libarchive zlib libpcre2-8 libutf8proc expat xlsxwriter jansson
CFLAGS ?= -O2 -g
WERROR ?= -Werror
WARNINGS = -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wwrite-strings -Wformat=2 -Wundef -Wvla -Wno-format-nonliteral -Wno-overlength-strings \
	-Wno-missing-field-initializers $(WERROR)

SANITIZE_address = -O1 -fsanitize=address,undefined -fno-sanitize-recover=all
SANITIZE_thread = -O1 -fsanitize=thread
SANITIZE_fuzz = $(SANITIZE_address) -fsanitize=fuzzer-no-link
OUT = build/$(or $(SANITIZE),release)
BIN = $(if $(SANITIZE),$(OUT)/bin,bin)

ALL_CPPFLAGS := -I. -Ibuild/generated -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 \
	-DARBITER_VERSION='"$(VERSION)"' $(shell $(PKG_CONFIG) --cflags $(PACKAGES)) $(CPPFLAGS)
# One set of objects serves the tools and the library. Hidden symbols make -fPIC free.
# Boards are written a word at a time, and a vector load of those words would wait for the stores.
ALL_CFLAGS = -std=c11 -pthread -fno-tree-slp-vectorize -fPIC -fvisibility=hidden $(WARNINGS) $(CFLAGS) $(SANITIZE_$(SANITIZE))
LIBS := -Wl,--as-needed $(shell $(PKG_CONFIG) --libs $(PACKAGES)) -lfathom -ldl -lm
LINK = $(CC) $(ALL_CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

found = $(sort $(shell find $(1) -name '$(2)' 2>/dev/null))
objects = $(patsubst %.c,$(OUT)/%.o,$(1))

CORE_SOURCES := $(call found,lib formats,*.c)
CMD_SOURCES := $(filter-out cmd/main.c,$(call found,cmd,*.c))
SUITE_SOURCES := $(call found,tests,test_*.c)
SUPPORT_SOURCES := $(filter-out $(SUITE_SOURCES) tests/main.c tests/fuzz/% tests/tools/%, \
	$(call found,tests,*.c))
TEST_TOOLS := $(patsubst tests/tools/%.c,$(OUT)/tools/%,$(wildcard tests/tools/*.c))
FUZZERS := $(patsubst tests/fuzz/%.c,$(OUT)/%,$(wildcard tests/fuzz/fuzz_*.c))
EMBEDDED := $(patsubst %,build/generated/%.inc, \
	$(foreach type,css js html svg rules,$(call found,lib formats,*.$(type))))

.PHONY: all check check-unit check-cli test-tools test-programs fuzzers generated flags clean FORCE
.SECONDARY:
.DELETE_ON_ERROR:

all: $(BIN)/arbiter $(TOOLS:%=$(BIN)/%)

$(BIN)/arbiter: $(call objects,cmd/main.c) $(OUT)/all.a
	@mkdir -p $(@D)
	$(LINK)

$(TOOLS:%=$(BIN)/%): | $(BIN)/arbiter
	ln -sf arbiter $@

$(OUT)/all.a: $(call objects,$(CORE_SOURCES) $(CMD_SOURCES))
	@rm -f $@
	@$(AR) qcs $@ $^

$(OUT)/%.o: %.c | $(EMBEDDED)
	@mkdir -p $(@D)
	@echo "cc $<"
	@$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

# libxml2 is never linked, and only its users see its headers.
LIBXML2_CPPFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags libxml-2.0))
$(call objects,formats/io/loader/libxml2.c formats/sheet/html.c formats/sheet/page_table.c): \
	ALL_CPPFLAGS += $(LIBXML2_CPPFLAGS)

# A data file as the initializer of a char array.
build/generated/%.inc: %
	@mkdir -p $(@D)
	@{ od -An -v -tx1 $< | sed "s/ \(..\)/'\\\\x\1',/g"; echo 0; } >$@

# formats/io/loader opens libraries at their first use, by the names that a link would record.
soname = for folder in "$$($(PKG_CONFIG) --silence-errors --variable=libdir $(1))" \
	"$$(dirname "$$($(CC) -print-file-name=$(2))")"; do readelf -d "$$folder/$(2)" 2>/dev/null; \
	done | sed -n '/SONAME/{s/.*\[\(.*\)\]/\#define $(3) "\1"/p;q;}' | grep . || \
	{ echo "$(2) is missing; scripts/packages build installs it" >&2; false; }

$(call objects,$(filter formats/io/loader/% formats/io/compression/%,$(CORE_SOURCES))): | build/generated/sonames.h
build/generated/sonames.h: Makefile
	@mkdir -p $(@D)
	@($(call soname,libarchive,libarchive.so,LIBARCHIVE_SONAME)) >$@
	@($(call soname,xlsxwriter,libxlsxwriter.so,LIBXLSXWRITER_SONAME)) >>$@
	@($(call soname,libxml-2.0,libxml2.so,LIBXML2_SONAME)) >>$@
	@($(call soname,libzstd,libzstd.so,LIBZSTD_SONAME)) >>$@
	@($(call soname,liblzma,liblzma.so,LIBLZMA_SONAME)) >>$@
	@($(call soname,bzip2,libbz2.so,LIBBZ2_SONAME)) >>$@

# Rewritten only when a suite comes or goes.
build/generated/suites.def: FORCE
	@mkdir -p $(@D)
	@suites=$$(printf 'SUITE(%s)\n' $(patsubst test_%.c,%,$(notdir $(SUITE_SOURCES)))); \
	[ "$$suites" = "$$(cat $@ 2>/dev/null)" ] || echo "$$suites" >$@

UNIT_OBJECTS = $(call objects,tests/main.c $(SUITE_SOURCES) $(SUPPORT_SOURCES))
$(UNIT_OBJECTS): | build/generated/suites.def

$(OUT)/unit: $(UNIT_OBJECTS) $(OUT)/all.a
	@$(LINK) $(shell $(PKG_CONFIG) --libs check)

$(OUT)/tools/%: $(OUT)/tests/tools/%.o $(OUT)/all.a
	@mkdir -p $(@D)
	@$(LINK)

$(OUT)/fuzz_%: $(OUT)/tests/fuzz/fuzz_%.o $(OUT)/all.a
	@$(LINK) -fsanitize=fuzzer

check: check-unit check-cli

check-unit: $(OUT)/unit
	$(if $(SUITE),CK_RUN_SUITE=$(SUITE)) $(OUT)/unit

check-cli: all test-tools
	ARBITER_BIN=$(BIN) ARBITER_TOOLS=$(OUT)/tools tests/cli/run $(SUITE)

test-tools: $(TEST_TOOLS)
test-programs: test-tools $(OUT)/unit
fuzzers: $(FUZZERS)

# What scripts/lint needs to parse the source.
generated: $(EMBEDDED) build/generated/sonames.h build/generated/suites.def
flags:
	@echo $(ALL_CPPFLAGS) $(LIBXML2_CPPFLAGS) -idirafter cmd/api -std=c11

clean:
	rm -rf bin build

include scripts/install.mk
-include $(call found,$(OUT),*.d)
