// The rule "cramped": at one of a sequence's places, a shot has had to change so much that it is another shot.

#include "core/check/rules/Rules.h"

namespace railwright {

std::vector<Finding> findCrampedShots(const CheckContext& context) {
    std::vector<Finding> findings;
    for (std::size_t index = 0; index < context.frames.size(); ++index) {
        const Squeeze& squeeze = context.notes[index].squeeze;
        if (!squeeze.spoilsShot())
            continue;
        const double time = context.frames[index].time;
        const std::string& camera = context.onScreen(index).camera->source->name;
        const std::string change =
            squeeze.swing > Squeeze::mostSwing
                ? fmt::format("swings {:.0f}° round its subject", squeeze.swing)
                : fmt::format("is drawn in until it shows {:.0f}% of its picture's height", 100 * squeeze.shown);
        addOrMerge(findings,
                   {Rule::Cramped,
                    time,
                    time,
                    time,
                    squeeze.swing,
                    std::max(squeeze.swing / Squeeze::mostSwing, Squeeze::leastShown / squeeze.shown) - 1,
                    camera,
                    {},
                    fmt::format("There is so little room that \"{}\" {}. Move or turn the place, or make the shot "
                                "from another side.",
                                camera, change)},
                   context.frames[index].cut ? 0 : 1 / context.take.fps);
    }
    return findings;
}

} // namespace railwright
