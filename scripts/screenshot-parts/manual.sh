#!/usr/bin/env bash
# Makes the pictures of the guides that no tutorial makes.
: "${programs:?}" "${scratch:?}"

open_editor resources/samples/dialogue.railwright
drag 650 230 630 310 2
circle 640 300 640 270
zoom 640 270 2
click 590 550
click 620 522
sleep 6 # Until the status line has stopped saying that there is no sound output.
picture editor

press Escape
run_command "conversation camera"
press F6
click 600 527
picture conversation

open_editor resources/samples/dialogue.railwright
click 590 550
click 70 183
press F6 ctrl+6
picture compose

open_editor resources/samples/faults.railwright
press F8 F8 F9
zoom 620 150 3
picture repair

open_editor resources/samples/keep.railwright
press 7 shift+f
picture survey

click 100 273
run_command "try everywhere"
wait_until is_idle_for 1
click 800 565
picture anywhere

open_editor resources/samples/chase.railwright
click 70 219
click 713 565
press f
zoom 620 310 -2
picture chase

click 70 183
click 420 565
run_command "third person with aim"
press shift+f ctrl+f
xdotool type binding
picture binding

open_editor resources/samples/cutscene.railwright
press F7
click 95 291
click 330 547
click 460 450
picture keys

open_editor resources/levels/keep.obj
click 440 280
picture roles

open_editor
mkdir -p "$scratch/Harbour/ProjectSettings"
touch "$scratch/Harbour/ProjectSettings/ProjectVersion.txt"
run_command "set up a game"
enter "$scratch/Harbour"
picture_of_dialog set-up-game

# The editor is killed with an edit that has not been saved, and offers the edit when it starts again.
open_editor resources/samples/courtyard.railwright
run_command box
sleep 3
close_editor KILL
start_editor
picture_of_dialog recovery
