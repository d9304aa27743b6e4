#include "core/solve/cover/Moods.h"

namespace railwright {

namespace {

// These are in seconds.
constexpr double reactionLength = 1.25;
/// How long a speaker is seen before a reaction, and again after one in the middle of the line.
constexpr double secondsOnSpeaker = 1.25;
/// The opening shot and the first cut come before any reaction.
constexpr double earliestReaction = 4;
/// There is one reaction in each stretch of about this length.
constexpr double secondsForEachReaction = 18;

/// A place for a reaction: the steps from `first` up to `end`.
struct ReactionSlot {
    std::size_t first = 0;
    std::size_t end = 0;
    double merit = 0;
};

/// Finds room for a reaction in the line that has the steps from `first` up to `end`. It comes at the end of the line,
/// unless the line is long enough to go back to the speaker.
std::optional<ReactionSlot> slotIn(const std::vector<SceneStep>& steps, std::size_t first, std::size_t end) {
    constexpr double secondsToGoBack = 6;
    const double lineEnd = steps[end - 1].end;
    const double length = lineEnd - steps[first].start;
    while (length >= secondsToGoBack && end > first + 1 && lineEnd - steps[end - 1].end < secondsOnSpeaker)
        --end;
    std::size_t start = end - 1;
    while (start > first && steps[end - 1].end - steps[start].start < reactionLength)
        --start;
    if (steps[start].start < std::max(steps[first].start + secondsOnSpeaker, earliestReaction))
        return std::nullopt;
    const auto isFree = [](const SceneStep& step) {
        return step.listener != nullptr && !step.locked && std::ranges::all_of(step.actions, [&](const Action& action) {
                   return action.outlastsAShot() ||
                          (action.subject == step.listener && action.type != Action::Type::Walk);
               });
    };
    if (!std::ranges::all_of(std::span(steps).subspan(start, end - start), isFree))
        return std::nullopt;
    return ReactionSlot{start, end, length};
}

void addReactions(std::vector<Mood>& moods, const std::vector<SceneStep>& steps, Taste& taste) {
    constexpr double whimSeconds = 1.5; // Taste may prefer a line that is shorter than the longest by this much.
    const double stretches = std::max(std::round(steps.back().end / secondsForEachReaction), 1.0);
    std::map<int, ReactionSlot> best; // By stretch.
    for (std::size_t first = 0, end = 1; end <= steps.size(); ++end) {
        if (end < steps.size() && steps[end].speaker == steps[first].speaker && !steps[end].startsScene)
            continue;
        if (std::optional<ReactionSlot> slot = slotIn(steps, std::exchange(first, end), end)) {
            slot->merit += taste.between(0, whimSeconds);
            ReactionSlot& rival = best[static_cast<int>(stretches * steps[slot->first].start / steps.back().end)];
            rival = slot->merit > rival.merit ? *slot : rival;
        }
    }
    for (const auto& [stretch, slot] : best)
        for (std::size_t step = slot.first; step < slot.end; ++step)
            moods[step].reaction = true;
}

} // namespace

std::vector<Mood> moodsOf(const std::vector<SceneStep>& steps, Taste& taste) {
    constexpr Range secondsBetweenWides{14, 24};
    constexpr Range closeness{0.5, 0.9};  // At the start of the scene, and at its end.
    constexpr Range shotLength{3.2, 4.2}; // In seconds, at the end of the scene and at its start.
    constexpr double earlyChange = 2;     // The seconds by which a new cue may bring a change of mood forward.
    const auto untilNextWide = [&] { return taste.between(secondsBetweenWides.least, secondsBetweenWides.most); };
    std::vector<Mood> moods;
    Mood mood;
    double changes = 0;
    double opensOut = untilNextWide();
    for (const SceneStep& step : steps) {
        if (step.start >= changes || (step.startsCue && step.start >= changes - earlyChange)) {
            const double progress = step.start / steps.back().end;
            const bool wide = step.start >= opensOut;
            opensOut += wide ? untilNextWide() : 0;
            mood.closeness =
                wide ? taste.between(0, 0.2)
                     : std::min(std::lerp(closeness.least, closeness.most, progress) + taste.between(-0.25, 0.3), 1.0);
            mood.shotLength =
                std::lerp(shotLength.most, shotLength.least, progress) * std::exp(taste.between(-0.45, 0.45));
            changes = step.start + mood.shotLength;
        }
        moods.push_back(mood);
    }
    addReactions(moods, steps, taste);
    return moods;
}

} // namespace railwright
