#include "core/survey/Sightings.h"

#include "core/check/rules/Rules.h"

namespace railwright {

namespace {

std::vector<Vec3> placesIn(const BuiltSubject& player, double start, double end) {
    constexpr int samplesInSecond = 12;
    std::vector<Vec3> places;
    for (int sample = 0; sample <= (end - start) * samplesInSecond; ++sample)
        places.push_back(player.blocking->markAt(start + 1.0 * sample / samplesInSecond).position);
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

/// A fault is put down to the camera, or the blend, that is on screen for most of it.
Cause causeIn(const CheckContext& context, const Finding& finding) {
    std::map<std::pair<Id, Id>, std::pair<std::size_t, std::size_t>> shown; // How many frames, and the last of them.
    for (std::size_t frame = context.indexAt(finding.start); frame <= context.indexAt(finding.end); ++frame) {
        auto& [count, last] = shown[{context.notes[frame].director.live, context.notes[frame].director.outgoing}];
        ++count;
        last = frame;
    }
    const CheckContext::OnScreen most = context.onScreen(
        std::ranges::max_element(shown, {}, [](const auto& entry) { return entry.second; })->second.second);
    if (most.outgoing != nullptr)
        return {finding.rule, most.camera->source->name, most.outgoing->source->name, true};
    return causeOf(finding.rule, *most.camera->source, finding.object);
}

/// The check follows a baked take between its frames, where a camera that collides may graze a corner. A game works out
/// each frame that it draws, and never shows that.
bool isOnlyBetweenFrames(const CheckContext& context, const Finding& finding) {
    const CheckContext::OnScreen shown = context.onScreenIn(finding);
    const double frame = context.frames[context.indexAt(finding.worstAt)].time;
    return finding.rule == Rule::Clipping && finding.value > 0 && (frame < finding.start || frame > finding.end) &&
           shown.outgoing == nullptr && shown.camera->source->collides();
}

void addChanges(std::vector<Sighting>& sightings, const CheckContext& context, const BuiltSubject& player) {
    constexpr double briefest = 0.3;
    const double start = context.frames.front().time;
    std::size_t previous = 0;
    for (std::size_t index = 1; index < context.frames.size(); ++index) {
        if (context.notes[index - 1].director.live == context.notes[index].director.live)
            continue;
        const double time = context.frames[index].time;
        const auto add = [&](Rule rule, std::size_t change, double certainAt) {
            const double at = context.frames[change].time;
            sightings.push_back({{rule, context.onScreen(change).camera->source->name,
                                  context.onScreen(change - 1).camera->source->name, true},
                                 {},
                                 at - start,
                                 certainAt - start,
                                 placesIn(player, at, at)});
        };
        const double before = context.frames[previous].time;
        const Vec3 moved = player.blocking->markAt(time).position - player.blocking->markAt(before).position;
        // A player who has not moved over the ground has only jumped.
        if (previous > 0 && (time - before <= briefest + 1 / context.take.fps || length(across(moved, worldUp)) < 0.01))
            add(Rule::Flicker, previous, time);
        previous = index;
        const DirectorNotes& last = context.notes.back().director;
        if (last.live == context.notes[index].director.live && last.outgoing == 0 &&
            turnBetween(context.frames[index - 1], context.frames.back()) > flippingTurn)
            add(Rule::ControlFlip, index, time + last.blend);
    }
}

} // namespace

std::vector<Sighting> sightingsIn(const CheckContext& context, const BuiltSubject& player) {
    const double start = context.frames.front().time;
    const double frame = 1 / context.take.fps;
    std::vector<Sighting> sightings;
    for (std::size_t rule = 0; ruleNames.at(rule).error; ++rule) {
        for (const Finding& finding : rules.at(rule)(context)) {
            const bool isAtOnce = finding.rule == Rule::Clipping || finding.rule == Rule::TooClose ||
                                  (finding.rule == Rule::FillsLens && !finding.subject.empty());
            const double needed = isAtOnce ? 0 : context.limits.grace;
            // The check also reports a short shot that never shows its subject, which any player can make by turning
            // back.
            if ((finding.subject.empty() || finding.subject == player.source->name) &&
                finding.end - finding.start + frame > needed + 1e-9 && !isOnlyBetweenFrames(context, finding))
                sightings.push_back({causeIn(context, finding), finding.object, finding.start - start,
                                     finding.start - start + needed + frame,
                                     placesIn(player, finding.start, finding.end)});
        }
    }
    addChanges(sightings, context, player);
    return sightings;
}

} // namespace railwright
