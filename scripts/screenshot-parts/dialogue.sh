#!/usr/bin/env bash
# Follows docs/tutorials/dialogue.md.
: "${programs:?}" "${scratch:?}"

# Takes a name, a place along X and a yaw.
add_character() {
    run_command character
    enter "$PWD/resources/samples/files/mannequin.glb"
    set_field 1200 438 "$1"
    set_field 1120 517 "$2"
    set_field 1300 517 0
    set_field 1200 542 "$3"
}
select_ada() { click 90 166; }
select_ben() { click 90 184; }

# 1 and 2. Add the characters
open_editor resources/levels/yard.obj
add_character Ada -1 -90
add_character Ben 1 90
select_ada
xdotool keydown shift && select_ben && xdotool keyup shift
press f
select_ben
picture dialogue-cast

# 3. Give them their lines
sed -n '/^Ada: /,/^Ben: There/p' docs/tutorials/dialogue.md >"$scratch/script.txt"
run_command "lines"
enter "$scratch/script.txt"

# 4. Cover the scene
press shift+j
click 580 541
picture dialogue-cover
press ctrl+Return

# 5. Ask for a shot by name
select_ben
press ctrl+4 ctrl+Return
click 90 256
click 800 572
click 1200 439
press End Return
picture dialogue-shot

# 6. Take a note
drag 738 628 786 628

# 7. Show it to someone
press ctrl+s
save_as "$scratch/dialogue.railwright"
run_command "contact sheet"
save_as "$scratch/sheet.png"
shrink "$scratch/sheet.png" dialogue-sheet

"$programs/railwright-cli" check "$scratch/dialogue.railwright"
expect "$scratch/dialogue.railwright" '.sequences[0] | (.cues | length) == 4 and ([.shots[].duration] | add) > 12.5'
"$programs/railwright-cli" export "$scratch/dialogue.railwright" -o "$scratch/dialogue.json"
expect "$scratch/dialogue.json" '.takes[] | select(.name == "Scene") | .shots[3].camera == "Ben close-up"'
