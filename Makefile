# CXX, CXXFLAGS and LDFLAGS may be overridden; the language standard stays.
CXXFLAGS ?= -O3 -Wall -Wextra
PREFIX ?= /usr/local
COMPILE = $(CXX) -std=c++17 $(CPPFLAGS) $(CXXFLAGS) $< -o $@ $(LDFLAGS)

PROGRAMS = snl GraphTraversal
SOURCES = snl.cpp graph_traversal.cpp common.hpp

.PHONY: all tools test bench stress fuzz dist install uninstall clean
all: $(PROGRAMS)
tools: tests/bin/generate tests/bin/reference

snl: snl.cpp common.hpp
	$(COMPILE)

GraphTraversal: graph_traversal.cpp common.hpp
	$(COMPILE)

tests/bin/%: tests/tools/%.cpp tests/tools/reference.hpp
	@mkdir -p $(@D)
	$(COMPILE)

# Settings such as CASES=DIR and SNL=PROGRAM reach these scripts through the environment.
test bench stress: all tools
	@bash tests/$@.sh

fuzz:
	@bash tests/fuzz.sh

# In an unpacked zip, the report lies beside the sources.
dist:
	rm -f submission.zip
	zip -qj submission.zip Makefile $(SOURCES) $(firstword $(wildcard docs/report.md) report.md)

install: all
	install -d "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 $(PROGRAMS) "$(DESTDIR)$(PREFIX)/bin"

uninstall:
	rm -f $(foreach program,$(PROGRAMS),"$(DESTDIR)$(PREFIX)/bin/$(program)")

clean:
	rm -rf $(PROGRAMS) submission.zip tests/bin
