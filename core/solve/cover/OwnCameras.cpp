#include "core/solve/cover/OwnCameras.h"

#include "core/base/Error.h"
#include "core/document/Checksum.h"
#include <fmt/format.h>

namespace railwright {

bool isFromCover(const Camera& camera) {
    return camera.note == coverNote && isAsSolved(camera);
}

List<BuiltCamera> ownCamerasOf(const Program& program, const Sequence& sequence) {
    List<BuiltCamera> own;
    List<BuiltCamera> fromCover;
    for (const Shared<BuiltCamera>& camera : program.cameras)
        if (camera->problem.empty() && !camera->source->recorded)
            (isFromCover(*camera->source) ? fromCover : own).push_back(camera);
    if (own.empty() && fromCover.empty())
        throw Error(
            fmt::format("There is no camera that can be played in \"{}\". Add some, or cover the scene with new "
                        "cameras.",
                        sequence.name));
    return own.empty() ? fromCover : own;
}

std::vector<std::string> unseenSpeakersIn(const std::vector<ChosenShot>& cut, const std::vector<SceneStep>& steps,
                                          const std::vector<CoveringCamera>& cameras) {
    const auto showsSomeone = [](const CoveringCamera& camera) {
        return std::ranges::any_of(camera.footage, [](const auto& each) { return !each.second.featured.empty(); });
    };
    if (std::ranges::none_of(cameras, showsSomeone))
        throw Error(fmt::format("No camera sees \"{}\" or any other speaker. Aim one at them, or cover the scene with "
                                "new cameras.",
                                steps.front().speaker->source->name));
    std::vector<std::string> sentences;
    for (std::size_t first = 0, end = 0; first < steps.size(); first = end) {
        bool seen = false;
        bool shown = false;
        for (; end < steps.size() && (end == first || !steps[end].startsCue); ++end) {
            const auto showsSpeaker = [&](const CoveringCamera& camera) {
                return camera.footage.contains(end) && camera.footage.at(end).features(steps[end].speaker);
            };
            const ChosenShot& shot = *std::ranges::lower_bound(cut, steps[end].middle(), {}, &ChosenShot::end);
            seen = seen || std::ranges::any_of(cameras, showsSpeaker);
            shown = shown || steps[end].locked || showsSpeaker(cameras[shot.camera]);
        }
        if (shown)
            continue;
        const std::string line =
            fmt::format("\"{}\", who speaks from {:g} to {:g} s", steps[first].speaker->source->name,
                        tidy(steps[first].start, 0.01), tidy(steps[end - 1].end, 0.01));
        sentences.push_back(
            seen ? fmt::format("No good cut shows {}. Add a camera at another angle, on the same side "
                               "of the line as the others.",
                               line)
                 : fmt::format("No camera sees {}. Add one, or cover the scene with new cameras.", line));
    }
    return sentences;
}

} // namespace railwright
