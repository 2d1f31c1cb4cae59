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
MADE = $(PROGRAMS) $(PROGRAMS:=.exe) submission.zip tests/bin
REPOSITORY_GOALS = tools test test-all bench fuzz

.PHONY: all dist install uninstall clean $(REPOSITORY_GOALS)
all: $(PROGRAMS)

snl: snl.cpp common.hpp
	$(COMPILE)

GraphTraversal: graph_traversal.cpp common.hpp
	$(COMPILE)

# In an unpacked zip, the report lies beside the sources.
REPORT = $(firstword $(wildcard docs/report.md) report.md)
# Counts the lines of its section "Team" that hold words. The heading and the table's header are two.
TEAM_LINES = awk '/^\#/ { team = /^\#\# Team/ } team && /[^-|: \t\r]/ { lines++ } END { print lines + 0 }' $(REPORT)

dist: Makefile $(SOURCES) $(REPORT)
	rm -f submission.zip
	zip -qj submission.zip $^
	@[ "$$($(TEAM_LINES))" != 2 ] || \
		echo "make dist: for the maze, fill in each name and contribution under \"Team\" in $(REPORT), and run this again" >&2

install: all
	install -d "$(BIN)"
	install -m 755 $(PROGRAMS) "$(BIN)"

uninstall:
	rm -f $(foreach program,$(PROGRAMS),"$(BIN)/$(program)")

clean:
	rm -rf $(MADE)

# A goal that removes files must not run beside one that makes them.
ifneq ($(filter clean uninstall,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

ifeq ($(wildcard tests/generate),)
$(REPOSITORY_GOALS):
	@echo "make $@: the tests are not part of this zip; they come with the project's repository" >&2; exit 2
else
tools: tests/bin/generate tests/bin/reference

TOOL_HEADERS = $(wildcard tests/generate/*.hpp tests/reference/*.hpp)
COMPILE_TOOL = $(COMPILE) -iquote . -iquote tests
TEST_TOOLS = tools tests/bin/twins
TESTS = tests/programs tests/generate
FUZZ_TARGETS = $(wildcard tests/fuzz/*.cpp)

tests/bin/generate tests/bin/reference tests/bin/baseline: tests/bin/%: tests/%/main.cpp $(TOOL_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE_TOOL)

tests/bin/twins: tests/programs/twins.cpp common.hpp
	@mkdir -p $(@D)
	$(COMPILE_TOOL) -O1

# The samples come before any tool is compiled. Settings such as CASES=DIR reach the scripts through the environment.
test test-all: all
	@bash tests/test.sh tests/samples.bats
ifeq ($(CASES),)
	@$(MAKE) --no-print-directory $(TEST_TOOLS)
	@bash tests/test.sh $(TESTS)
endif

test-all: TESTS += tests/project

bench: all tools tests/bin/baseline
	@bash tests/bench.sh

fuzz:
	@bash tests/fuzz/run.sh $(FUZZ_TARGETS)
endif

-include extras/extras.mk
