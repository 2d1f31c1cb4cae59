# What the extras add to the Makefile, which includes this file last.
# Settings such as SNL=PATH reach the tools through the environment.

GRADING = grade gradebook stress autograder
OPTION_HEADERS = $(wildcard $(addprefix extras/,options/*.hpp check/*.hpp draw/*.hpp lib/*.hpp))
EXTRA_HEADERS = $(wildcard $(addprefix extras/,lib/*/*.hpp grader/*/*.hpp booklet/*.hpp))
MADE += autograder-snl.zip autograder-maze.zip
FUZZ_TARGETS += $(wildcard extras/fuzz/*.cpp)

.PHONY: $(GRADING) booklet dist-note test-note

$(PROGRAMS): $(OPTION_HEADERS)

# These two mostly wait for other programs, and compile much sooner with less optimising.
tests/bin/grader tests/bin/booklet: tests/bin/%: extras/%/main.cpp common.hpp $(TOOL_HEADERS) $(EXTRA_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE_TOOL) -iquote extras -O1

# Students' solvers for the tests of grading, built as students build them.
tests/bin/plain-%: extras/grader/tests/plain/%.cpp extras/grader/tests/plain/mistake.hpp
	@mkdir -p $(@D)
	$(COMPILE) -O0

test-all: TESTS += extras
test-all: TEST_TOOLS += $(addprefix tests/bin/,grader booklet plain-snl plain-maze)

$(GRADING): all tests/bin/grader
	@tests/bin/grader $@

booklet: all tests/bin/booklet
	@tests/bin/booklet

# Whoever has just graded a solver may expect these goals to take it too.
ifneq ($(SNL)$(MAZE),)
dist: | dist-note
test test-all: | test-note
endif

dist-note:
	@echo "make dist: submission.zip holds this project's own solvers, not yours: SNL and MAZE do not change that" >&2

test-note:
	@echo "make test tests this project's own solvers. For another, run make stress SNL=PROGRAM or MAZE=PROGRAM." >&2
