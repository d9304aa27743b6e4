#!/usr/bin/env bash
# Renders the welcome page's picture of each sample. The editor shows the new ones once it has been built again.
: "${programs:?}" "${scratch:?}"

for shot in courtyard:Opening:1 dialogue:Dialogue:5 keep:Keep:9 chase:Smooth:7 cutscene:Arrival:5 faults:Follow:6; do
    IFS=: read -r sample take second <<<"$shot"
    "$programs/railwright" "resources/samples/$sample.railwright" --take "$take" --render "$scratch/$sample.png" \
        --size 544x306 --fps 1
    convert "$scratch/${sample}_0000$second.png" -strip -quality 85 "resources/samples/pictures/$sample.jpg"
done
