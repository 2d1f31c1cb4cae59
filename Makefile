# CXX, CXXFLAGS and LDFLAGS may be overridden; the language standard stays.
CXXFLAGS ?= -O3 -Wall -Wextra
PREFIX ?= /usr/local
# g++ 7 and 8 keep the filesystem library in an archive of its own.
FILESYSTEM := $(wildcard $(shell $(CXX) -print-file-name=libstdc++fs.a 2>/dev/null))
COMPILE = $(CXX) -std=c++17 $(CPPFLAGS) $(CXXFLAGS) $< -o $@ $(strip $(LDFLAGS) $(FILESYSTEM))
# Not every shell expands the ~ in PREFIX=~/.local.
BIN = $(patsubst ~/%,$(HOME)/%,$(DESTDIR)$(PREFIX)/bin)

PROGRAMS = snl GraphTraversal
SOURCES = snl.cpp graph_traversal.cpp common.hpp
GRADING = grade gradebook stress autograder
REPOSITORY_GOALS = tools test test-all $(GRADING) booklet bench fuzz

.PHONY: all dist install uninstall clean $(REPOSITORY_GOALS)
all: $(PROGRAMS)

snl: snl.cpp common.hpp
	$(COMPILE)

GraphTraversal: graph_traversal.cpp common.hpp
	$(COMPILE)

# In an unpacked zip, the report lies beside the sources.
dist: Makefile $(SOURCES) $(firstword $(wildcard docs/report.md) report.md)
	rm -f submission.zip
	zip -qj submission.zip $^

install: all
	install -d "$(BIN)"
	install -m 755 $(PROGRAMS) "$(BIN)"

uninstall:
	rm -f $(foreach program,$(PROGRAMS),"$(BIN)/$(program)")

clean:
	rm -rf $(PROGRAMS) submission.zip autograder-snl.zip autograder-maze.zip tests/bin

# A goal that removes files must not run beside one that makes them.
ifneq ($(filter clean uninstall,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

ifeq ($(wildcard tests/tools),)
$(REPOSITORY_GOALS):
	@echo "make $@: the tests are not part of this zip; they come with the project's repository" >&2; exit 2
else
tools: tests/bin/generate tests/bin/reference

tests/bin/%: tests/tools/%.cpp $(wildcard tests/tools/*.hpp)
	@mkdir -p $(@D)
	$(COMPILE)

# These two mostly wait for other programs, and compile much sooner with less optimising.
tests/bin/grader tests/bin/booklet: tests/bin/%: tests/%/main.cpp common.hpp $(wildcard tests/*/*.hpp)
	@mkdir -p $(@D)
	$(COMPILE) -O1

# Students' solvers for the tests of grading, built as students build them.
tests/bin/plain-%: tests/grading/plain/%.cpp tests/grading/plain/mistake.hpp
	@mkdir -p $(@D)
	$(COMPILE) -O0

# Settings such as CASES=DIR and SNL=PROGRAM reach the scripts and tools through the environment.
test: all tools
	@bash tests/test.sh programs generator

test-all: all tools $(addprefix tests/bin/,grader booklet plain-snl plain-maze)
	@bash tests/test.sh programs generator project booklet grading

$(GRADING): all tests/bin/grader
	@tests/bin/grader $@

booklet: all tests/bin/booklet
	@tests/bin/booklet

bench: all tools
	@bash tests/bench.sh

fuzz:
	@bash tests/fuzz/run.sh
endif
