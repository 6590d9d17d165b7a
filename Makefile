# For GNU and BSD make alike.

STRICT = -ansi -pedantic -Wall -Wextra -O2
CFLAGS ?= $(STRICT)
# BSD make has CFLAGS of its own, so only the shell can tell whether the user set any.
CFLAGS != printf '%s\n' "$${CFLAGS-$(STRICT)}"
PREFIX ?= /usr/local
PROGRAMS = proj5 othello computer
PACKAGE = connect4-othello
WITH_COMPILER = CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' CFLAGS='$(CFLAGS)' \
	LDFLAGS='$(LDFLAGS)' LDLIBS='$(LDLIBS)'

all: $(PROGRAMS)

proj5: proj5.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ proj5.c $(LDLIBS)

othello: othello.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ othello.c $(LDLIBS)

computer: computer.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ computer.c $(LDLIBS)

handout:
	sh tests/handout.sh write $(PROGRAMS)

test check:
	$(WITH_COMPILER) sh tests/run.sh $(SUITES)

lint portability sanitize coverage packaging bare:
	sh tests/checks/$@.sh

bench:
	CC='$(CC)' sh tests/tools/bench/run.sh $(PARTS)

fit:
	$(WITH_COMPILER) sh tests/tools/fit/run.sh $(PARTS)

install: all
	mkdir -p '$(DESTDIR)$(PREFIX)/bin'
	for program in $(PROGRAMS); do \
	    rm -f '$(DESTDIR)$(PREFIX)/bin/'$$program && \
	    cp $$program '$(DESTDIR)$(PREFIX)/bin/' && \
	    chmod 755 '$(DESTDIR)$(PREFIX)/bin/'$$program || exit 1; \
	done

uninstall:
	for program in $(PROGRAMS); do \
	    rm -f '$(DESTDIR)$(PREFIX)/bin/'$$program || exit 1; \
	done

dist:
	rm -rf .dist
	mkdir -p .dist/$(PACKAGE)
	cp -R proj5.c othello.c computer.c Makefile README.md report.txt tests \
	    .ci .clang-format .gitattributes .gitignore .dist/$(PACKAGE)
	(cd .dist && tar cf ../$(PACKAGE).tar $(PACKAGE))
	gzip -f $(PACKAGE).tar
	rm -rf .dist

clean:
	rm -f $(PROGRAMS) a.out $(PACKAGE).tar.gz
	sh tests/handout.sh clean $(PROGRAMS)

.PHONY: all handout test check lint portability sanitize coverage packaging bare \
	bench fit install uninstall dist clean
