# shellcheck shell=bash
# What `run` and `lint` share: how the component is compiled against the stand-ins.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)

# Makes each of Unreal's headers that the component includes, in the given folder, and sets `flags`.
make_headers() {
    local component=$root/resources/runtimes/unreal header
    sed -n 's/^#include "\(.*\)"/\1/p' "$component"/* | grep -vx 'Railwright[A-Za-z]*\.h' | while read -r header; do
        mkdir -p "$(dirname "$1/$header")"
        echo '#include "StandIns.h"' >"$1/$header"
    done
    # shellcheck disable=SC2034 # The scripts that source this file use it.
    flags=(-std=c++20 -fno-rtti -Wall -Wextra -Wshadow -Werror "-I$1" "-I$here" "-I$component" "-I$root/core/runtime")
}
