# For GNU and BSD make alike.

STRICT = -ansi -pedantic -Wall -Wextra -O2
CFLAGS ?= $(STRICT)
# BSD make has CFLAGS of its own, and only the shell can tell whether the user set any. If not,
# it completes the name below. Where there is no shell to answer, CFLAGS stays as it is.
FLAGS_IF_UNSET != test -n "$${CFLAGS+set}" || echo FLAGS
C$(FLAGS_IF_UNSET) = $(STRICT)
PROGRAMS = proj5 othello computer
PACKAGE = connect4-othello
HANDOUT = proj5.c othello.c computer.c report.txt

# What the user has set reaches the shell through the environment, so it needs no quotes here.
WITH_FLAGS = CFLAGS=$${CFLAGS-$(STRICT)}
# Not every shell expands the ~ of PREFIX=~/.local before make gets it.
FIND_BIN = bin=$${DESTDIR-}$${PREFIX-/usr/local}/bin; \
	case $$bin in \
	'~/'*) bin=$$HOME$${bin\#?} ;; \
	'~'*) echo "Give the whole path in place of $$bin." >&2; exit 1 ;; \
	esac

all: $(PROGRAMS)

proj5: proj5.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ proj5.c $(LDLIBS)

othello: othello.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ othello.c $(LDLIBS)

computer: computer.c
	$(CC) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) -o $@ computer.c $(LDLIBS)

handout:
	sh tests/handout.sh write $(HANDOUT)

test check:
	$(WITH_FLAGS) sh tests/run.sh $(SUITES)

lint portability sanitize coverage packaging bare:
	sh tests/checks/$@.sh

bench:
	sh tests/tools/bench/run.sh $(PARTS)

fit:
	$(WITH_FLAGS) sh tests/tools/fit/run.sh $(PARTS)

install: all
	$(FIND_BIN); mkdir -p "$$bin" && for program in $(PROGRAMS); do \
	    rm -f "$$bin/$$program" && cp $$program "$$bin/" && \
	    chmod 755 "$$bin/$$program" || exit 1; \
	done

uninstall:
	$(FIND_BIN); for program in $(PROGRAMS); do \
	    rm -f "$$bin/$$program" || exit 1; \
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
	sh tests/handout.sh clean $(HANDOUT)

.PHONY: all handout test check lint portability sanitize coverage packaging bare \
	bench fit install uninstall dist clean
