#!/usr/bin/env bash
# Follows docs/libraries.md.
: "${programs:?}" "${scratch:?}"

cp -r resources/samples/{keep.railwright,files} "$scratch"
open_editor "$scratch/keep.railwright"
click 70 238
run_command "move to library"
save_as "$scratch/hero.railwright"
click 90 166
run_command "camera like it"
press F6
set_field 1280 388 7
press ctrl+s
sleep 6 # The status line shows the scratch folder's path until then.
picture libraries

expect "$scratch/hero.railwright" '[.subjects[].name, .cameras[].name] == ["Hero", "Chase"]'
expect "$scratch/keep.railwright" '.cameras[-1] == {name: "Chase 2", like: "Chase", body: {distance: 7}}'
