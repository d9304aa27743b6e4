#!/usr/bin/env bash
# Makes the pictures of the README, and of the pages that are not tutorials.

open_editor resources/samples/dialogue.railwright
zoom 690 270 2
click 570 580
click 600 554
sleep 6 # Until the status line has stopped saying that there is no sound output.
picture editor

open_editor resources/samples/faults.railwright
zoom 618 310 2
press F8 F8 F9
picture repair

open_editor resources/samples/keep.railwright
press 7 shift+f
picture survey

click 100 274
run_command "try everywhere"
wait_until is_idle_for 1
click 800 560
picture anywhere

open_editor resources/samples/dialogue.railwright
run_command "conversation camera"
press F6
click 600 517
picture conversation

open_editor resources/samples/dialogue.railwright
click 570 580
click 70 184
press F6 ctrl+6
picture compose
