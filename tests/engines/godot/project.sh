# shellcheck shell=bash
# What `run` and `lint` share: a scratch Godot project, and a way to run a script in it.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)

# make_project DIR
make_project() {
    project=$1/project
    export XDG_CONFIG_HOME=$1/home XDG_DATA_HOME=$1/home XDG_CACHE_HOME=$1/home
    rm -rf "$project"
    mkdir -p "$project/railwright" "$1/home"
    cp "$root"/resources/runtimes/gdscript/*.gd "$project/railwright"
    rm "$project"/railwright/*_godot4.gd
    cp -r "$here"/*.gd "$here/project.godot" "$here/addons" "$project"
    # shellcheck disable=SC2016 # The backticks are Markdown's.
    sed -n '/^```gdscript$/,/^```$/{/^```/!p}' "$root/docs/engines/godot.md" >"$project/recipe.gd"
}

# play SCRIPT [ARGUMENTS]. Godot exits with 0 on a parse error and may hang on any other, so a script passes only
# by saying so.
play() {
    local log=$project/../${1%.gd}.log
    timeout "${GODOT_TIMEOUT:-300}" godot3-server --path "$project" --fixed-fps 60 -s "$@" >"$log" 2>&1 || true
    if grep -qx PASSED "$log" && ! grep -q 'SCRIPT ERROR' "$log"; then
        sed -n 's/^> //p' "$log"
    else
        head -n 100 "$log"
        return 1
    fi
}
