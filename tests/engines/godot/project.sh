# shellcheck shell=bash
# What `run` and `game` share: a scratch Godot project with the add-on, and a way to run a script in it.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)

# make_project DIR
make_project() {
    work=$1
    project=$work/project
    export XDG_CONFIG_HOME=$work/home XDG_DATA_HOME=$work/home XDG_CACHE_HOME=$work/home
    rm -rf "$project" "$work/home"
    mkdir -p "$project"/{addons,tests} "$work/home"
    cp -r "$root/resources/runtimes/gdscript" "$project/addons/railwright"
    cp "$here"/*.{gd,tscn} "$project/tests"
    cp "$here"/{project.godot,export_presets.cfg} "$project"
}

# godot LOG ARGUMENT... runs the engine in the project. Godot may exit with 0 after an error, so the log is read too.
# There is no window, unless `screen` is --windowed.
godot() {
    log=$work/$1.log
    shift
    (cd "$project" && timeout 240 "$RAILWRIGHT_GODOT4" "${screen:---headless}" "$@") >"$log" 2>&1 &&
        ! grep -qE '^SCRIPT ERROR|at exit' "$log"
}

show_log() {
    grep -v '% ]' "$log" | head -n 100 # The editor's progress is left out.
    return 1
}

# edit LOG ARGUMENT... runs the editor, which must not complain.
edit() {
    { godot "$@" && ! grep -qE '^(ERROR|WARNING)' "$log"; } || show_log
}

# play NAME [ARGUMENT...] runs tests/NAME.gd, which passes only by saying so.
play() {
    if godot "$1" --script "res://tests/$1.gd" "${@:2}" && grep -qx PASSED "$log"; then
        sed -n 's/^> //p' "$log"
    else
        show_log
    fi
}
