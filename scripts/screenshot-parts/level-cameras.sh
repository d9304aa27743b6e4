#!/usr/bin/env bash
# Follows docs/tutorials/level-cameras.md.
: "${programs:?}" "${scratch:?}"

game=$scratch/game
mkdir "$game"
cp resources/levels/keep.{obj,mtl} "$game"
tests/engines/web/install
has_no_blind_spot() { "$programs/railwright-cli" survey "$game/keep.railwright" --director Director; }

# 1. Add a player and a director
open_editor "$game/keep.obj"
press 7
point_at 525 380 && xdotool click 3 && settle
press Up Right Down Down Down Down Return
set_field 1200 438 Player
run_command director

# 2. Give the shrine a camera
press 5
zoom 760 325 9
press shift+z
picture level-cameras-zone

# 3. Read the survey
press 7 shift+f
picture level-cameras-survey
press ctrl+s
save_as "$game/keep.railwright"
! has_no_blind_spot >/dev/null || fail "The zone has no blind spot to mend."

# 4. Mend the blind spot. Space pauses the replay, so that the editor can come to rest.
xdotool key F8 sleep 2
press space Escape shift+F9 ctrl+Return

# 5. Drive
xdotool key v sleep 2 keydown w sleep 2 keyup w
press Escape

# 6. Export, and play in the browser
press ctrl+s ctrl+e
choose_three_js
click 643 458
save_as "$game/cameras.json"
has_no_blind_spot
ln -s "$PWD/tests/engines/web/node_modules" "$game"
python3 -u -m http.server 0 --bind 127.0.0.1 --directory "$game" >"$scratch/server.log" 2>&1 &
wait_until grep Serving "$scratch/server.log"
page="$(grep -o 'http://[0-9.:]*' "$scratch/server.log")/railwright/example/?export=/cameras.json&level=/keep.obj"

# 7. Change a camera while the game runs
click 90 220
press ctrl+g
wait_until test -s "$RAILWRIGHT_LINK_FILE"
node tests/engines/web/tutorial-player.js "$page#$(<"$RAILWRIGHT_LINK_FILE")" "$scratch/game.png" 35 &
browser=$!
has_arrived_or_failed() { [[ -s $scratch/game.png ]] || ! kill -0 "$browser"; }
wait_until has_arrived_or_failed
# The editor draws the running game's player, so it does not come to rest.
xdotool mousemove 1054 363 sleep 0.5 click 1 sleep 1 key ctrl+a 3 5 Return
wait "$browser" || fail "The game's camera did not change as the tutorial says."
shrink "$scratch/game.png" level-cameras-game
