# The part of the Makefile that delivers. docs/install.md describes the targets and the variables.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
MANDIR ?= $(DATADIR)/man
DOCDIR ?= $(DATADIR)/doc/arbiter
TOOLDIR ?= $(PREFIX)/libexec/arbiter
BASH_COMPLETION ?= $(DATADIR)/bash-completion/completions/arbiter
ZSH_COMPLETION ?= $(DATADIR)/zsh/site-functions/_arbiter
FISH_COMPLETION ?= $(DATADIR)/fish/vendor_completions.d/arbiter.fish

INSTALL ?= install
LDCONFIG ?= ldconfig
OBJCOPY ?= $(shell $(CC) -print-prog-name=objcopy)
# What runs the built program on this machine, in a cross build.
EMULATOR ?=

SONAME = libarbiter.so.$(firstword $(subst ., ,$(VERSION)))
SHARED = libarbiter.so.$(VERSION)
MAN_PAGES = $(patsubst docs/man/%.scd,build/man/%,$(wildcard docs/man/*.scd))
COMPLETIONS = $(addprefix $(OUT)/completions/,bash zsh fish)
DOCS = LICENSE $(wildcard README.md) $(filter-out docs/man/%,$(shell find docs -type f))
DIST = build/arbiter-$(VERSION).tar.gz

.PHONY: everything library man install uninstall dist deb

everything: all library man $(COMPLETIONS)
library: $(OUT)/libarbiter.a $(OUT)/$(SHARED)
man: $(MAN_PAGES)

# Under -flto, gcc must be told to finish the code in a partial link. clang always does.
FINISH_LTO = $(shell $(CC) -flinker-output=nolto-rel -E - </dev/null >/dev/null 2>&1 && \
	echo -flinker-output=nolto-rel)

# The API and all that it calls as one object, in which only the API is still global.
$(OUT)/libarbiter.o: $(call objects,$(wildcard cmd/api/*.c)) $(OUT)/all.a
	@$(CC) $(ALL_CFLAGS) $(FINISH_LTO) -Wno-unused-command-line-argument -r -nostdlib -o $@ $^
	@$(OBJCOPY) --wildcard --keep-global-symbol='arbiter_*' $@

$(OUT)/libarbiter.a: $(OUT)/libarbiter.o
	@rm -f $@
	@$(AR) qcs $@ $^

$(OUT)/$(SHARED): $(OUT)/libarbiter.o
	@$(LINK) -shared -Wl,-soname,$(SONAME) -Wl,--no-undefined

build/man/%: docs/man/%.scd
	@mkdir -p $(@D)
	@scdoc <$< >$@

$(OUT)/completions/%: $(BIN)/arbiter
	@mkdir -p $(@D)
	@$(EMULATOR) $< completions $* >$@

put = $(INSTALL) -D -m $(1) $(2) "$(DESTDIR)$(3)"

# Without this the loader would not find a new library under /usr/local.
REFRESH_LOADER = if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" = 0 ]; then \
	PATH="$$PATH:/sbin" $(LDCONFIG) 2>/dev/null || true; fi

install: everything
	@$(call put,755,$(BIN)/arbiter,$(BINDIR)/arbiter)
	@$(INSTALL) -d "$(DESTDIR)$(TOOLDIR)" "$(DESTDIR)$(LIBDIR)/pkgconfig"
	@for tool in $(TOOLS); do ln -sfn "$$(realpath -ms --relative-to="$(TOOLDIR)" \
		"$(BINDIR)/arbiter")" "$(DESTDIR)$(TOOLDIR)/$$tool" || exit; done
	@$(call put,644,cmd/api/arbiter.h,$(INCLUDEDIR)/arbiter.h)
	@$(call put,644,$(OUT)/libarbiter.a,$(LIBDIR)/libarbiter.a)
	@$(call put,644,$(OUT)/$(SHARED),$(LIBDIR)/$(SHARED))
	@ln -sf $(SHARED) "$(DESTDIR)$(LIBDIR)/$(SONAME)"
	@ln -sf $(SONAME) "$(DESTDIR)$(LIBDIR)/libarbiter.so"
	@sed -e 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|' \
		-e 's|@VERSION@|$(VERSION)|; s|=$(PREFIX)/|=$${prefix}/|' cmd/api/arbiter.pc.in | \
		$(call put,644,/dev/stdin,$(LIBDIR)/pkgconfig/arbiter.pc)
	@$(call put,644,$(OUT)/completions/bash,$(BASH_COMPLETION))
	@$(call put,644,$(OUT)/completions/zsh,$(ZSH_COMPLETION))
	@$(call put,644,$(OUT)/completions/fish,$(FISH_COMPLETION))
	@for page in $(notdir $(MAN_PAGES)); do \
		$(call put,644,build/man/$$page,$(MANDIR)/man$${page##*.}/$$page) || exit; done
	@for doc in $(DOCS); do $(call put,644,$$doc,$(DOCDIR)/$$doc) || exit; done
	@$(REFRESH_LOADER)
	@echo "Installed $(DESTDIR)$(BINDIR)/arbiter. For the bare tool names, add $(TOOLDIR) to PATH."

uninstall:
	@rm -f "$(DESTDIR)$(BINDIR)/arbiter" "$(DESTDIR)$(INCLUDEDIR)/arbiter.h" \
		"$(DESTDIR)$(BASH_COMPLETION)" "$(DESTDIR)$(ZSH_COMPLETION)" "$(DESTDIR)$(FISH_COMPLETION)"
	@for tool in $(TOOLS); do rm -f "$(DESTDIR)$(TOOLDIR)/$$tool"; done
	@for file in libarbiter.a libarbiter.so $(SONAME) $(SHARED) pkgconfig/arbiter.pc; do \
		rm -f "$(DESTDIR)$(LIBDIR)/$$file"; done
	@for page in $(notdir $(MAN_PAGES)); do rm -f "$(DESTDIR)$(MANDIR)/man$${page##*.}/$$page"; done
	@for doc in $(DOCS); do rm -f "$(DESTDIR)$(DOCDIR)/$$doc"; done
	@find "$(DESTDIR)$(TOOLDIR)" "$(DESTDIR)$(DOCDIR)" -type d -empty -delete 2>/dev/null || true
	@$(REFRESH_LOADER)

dist:
	@mkdir -p build
	@tar --create --gzip --file $(DIST) --sort=name --owner=0 --group=0 --numeric-owner \
		--exclude-backups --transform 's|^|arbiter-$(VERSION)/|S' $(wildcard Makefile README.md \
		LICENSE .ci .clang-format .clang-tidy .gitignore .gitattributes cmd docs formats lib scripts tests)
	@echo $(DIST)

deb: everything
	+@MAKE="$(MAKE)" scripts/deb $(VERSION)
