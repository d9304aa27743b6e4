# shellcheck shell=bash
# What `run` and `game` share: a scratch Godot 4 project, and a way to run a script in it.

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$(cd "$here/../../.." && pwd)

# make_project DIR
make_project() {
    project=$1/project
    rm -rf "$project"
    mkdir -p "$project"
    cp -r "$root/resources/runtimes/gdscript" "$project/railwright"
    rm "$project"/railwright/*_godot3.gd
    cp "$here"/*.gd "$project"
}

# play SCRIPT [SETTINGS]. The script passes only by saying so.
play() {
    printf 'config_version=5\n%s\n[application]\nrun/main_scene="res://main.tscn"\n' "${2:-}" >"$project/project.godot"
    printf '[gd_scene format=3]\n[ext_resource type="Script" path="res://%s" id="1"]\n' "$1" >"$project/main.tscn"
    printf '[node name="Main" type="Node3D"]\nscript = ExtResource("1")\n' >>"$project/main.tscn"
    local log=$project/../${1%.gd}.log
    "$RAILWRIGHT_GODOT4" "$project" "${GODOT_TIMEOUT:-240}" >"$log" 2>&1 || true
    if grep -qx PASSED "$log" && ! grep -q 'SCRIPT ERROR' "$log"; then
        sed -n 's/^> //p' "$log"
    else
        head -n 100 "$log"
        return 1
    fi
}
