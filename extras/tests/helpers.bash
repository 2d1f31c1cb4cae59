# Shared by the bats files of the extras.

# shellcheck source=tests/helpers.bash
. "$(dirname "${BASH_SOURCE[0]}")/../../tests/helpers.bash"

# The settings of the make that started the tests.
unset SNL MAZE CALL PENALTY REPORTS RULES ROUNDS TIMEOUT SEED JOBS SETTINGS NAMES CONFINE PUZZLE COUNT SIDE PAPER
