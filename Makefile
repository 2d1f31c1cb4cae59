# CXX, CXXFLAGS and LDFLAGS may be overridden; the language standard stays.
CXXFLAGS ?= -O3 -Wall -Wextra
PREFIX ?= /usr/local
# g++ 7 and 8 keep the filesystem library in an archive of its own.
FILESYSTEM := $(wildcard $(shell $(CXX) -print-file-name=libstdc++fs.a 2>/dev/null))
COMPILE = $(CXX) $(CPPFLAGS) $(CXXFLAGS) -std=c++17 $< -o $@ $(strip $(LDFLAGS) $(FILESYSTEM))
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

NOT_YOURS = submission.zip holds this project's own solvers, not yours: SNL and MAZE do not change that

# In an unpacked zip, the report lies beside the sources.
dist: Makefile $(SOURCES) $(firstword $(wildcard docs/report.md) report.md)
	rm -f submission.zip
	zip -qj submission.zip $^
	$(if $(SNL)$(MAZE),@echo "make dist: $(NOT_YOURS)" >&2)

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

ifeq ($(wildcard tests/generate),)
$(REPOSITORY_GOALS):
	@echo "make $@: the tests are not part of this zip; they come with the project's repository" >&2; exit 2
else
tools: tests/bin/generate tests/bin/reference

# The source of tests/bin/NAME is in tests/NAME, and its tests are in tests/NAME/tests.
headers_in = $(shell find $(addprefix tests/,$(1)) -name '*.hpp')
TOOL_HEADERS = common.hpp $(call headers_in,lib reference generate grader booklet)
COMPILE_TOOL = $(COMPILE) -iquote . -iquote tests

tests/bin/generate tests/bin/reference: tests/bin/%: tests/%/main.cpp $(call headers_in,generate reference)
	@mkdir -p $(@D)
	$(COMPILE_TOOL)

# These two mostly wait for other programs, and compile much sooner with less optimising.
tests/bin/grader tests/bin/booklet: tests/bin/%: tests/%/main.cpp $(TOOL_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE_TOOL) -O1

# Students' solvers for the tests of grading, built as students build them.
tests/bin/plain-%: tests/grader/tests/plain/%.cpp tests/grader/tests/plain/mistake.hpp
	@mkdir -p $(@D)
	$(COMPILE) -O0

tests/bin/twins: tests/programs/twins.cpp common.hpp
	@mkdir -p $(@D)
	$(COMPILE_TOOL) -O1

# Settings such as CASES=DIR and SNL=PROGRAM reach the scripts and tools through the environment.
test: all $(if $(CASES),,tools tests/bin/twins)
	@bash tests/test.sh programs generate

test-all: all tools $(addprefix tests/bin/,twins grader booklet plain-snl plain-maze)
	@bash tests/test.sh programs generate project booklet grader

$(GRADING): all tests/bin/grader
	@tests/bin/grader $@

booklet: all tests/bin/booklet
	@tests/bin/booklet

bench: all tools
	@bash tests/bench.sh

fuzz:
	@bash tests/fuzz/run.sh
endif
