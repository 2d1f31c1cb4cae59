# CXX, CXXFLAGS and LDFLAGS may be overridden; the language standard stays.
CXXFLAGS ?= -O3 -Wall -Wextra
COMPILE = $(CXX) -std=c++17 $(CPPFLAGS) $(CXXFLAGS) $< -o $@ $(LDFLAGS)

PROGRAMS = snl GraphTraversal
TOOLS = tests/bin/generate tests/bin/reference

.PHONY: all tools test clean
all: $(PROGRAMS)
tools: $(TOOLS)

snl: snl.cpp common.hpp
	$(COMPILE)

GraphTraversal: graph_traversal.cpp common.hpp
	$(COMPILE)

tests/bin/%: tests/tools/%.cpp tests/tools/reference.hpp
	@mkdir -p $(@D)
	$(COMPILE)

test: all tools
	@bash tests/run.sh

clean:
	rm -rf $(PROGRAMS) tests/bin
