#include "core/bake/CompileSequence.h"

#include "core/bake/CompileCamera.h"
#include "core/bake/SequenceSimulator.h"

namespace railwright {

namespace {

std::string problemOf(const BuiltSequence& built) {
    const std::vector<Shot>& shots = built.source->shots;
    if (shots.empty())
        return built.source->cues.empty() ? "has no shots" : "has no shots yet. Cover Scene makes them from its cues";
    for (std::size_t index = 0; index < shots.size(); ++index) {
        const Shot& shot = shots[index];
        if (const std::string problem = problemWith(built.cameras[index], Kind::Camera, shot.camera); !problem.empty())
            return fmt::format("shot {}: {}", index + 1, problem);
        if (index > 0 && shot.blend > shot.duration)
            return fmt::format("shot {}: its blend of {:g} s is longer than its duration of {:g} s", index + 1,
                               shot.blend, shot.duration);
    }
    return problemWithLength(built.source->starts().back(), built.settings->fps);
}

} // namespace

Shared<BuiltSequence> compileSequence(const Shared<Sequence>& sequence, const CompileContext& context,
                                      const Shared<BuiltSequence>& before) {
    BuiltSequence built{sequence, context.program.project.settings};
    for (const Shot& shot : sequence->shots)
        built.cameras.push_back(context.cameras.find(shot.camera));
    built.scenery = sequence->usesLevel() ? context.program.scenery : nullptr;
    if (before && std::tie(before->source, before->settings, before->cameras, before->scenery) ==
                      std::tie(sequence, built.settings, built.cameras, built.scenery))
        return before;
    built.problem = problemOf(built);
    if (built.problem.empty())
        built.take = std::make_shared<const LazyTake>(
            built.settings->fps, sequence->starts().back(), false,
            [simulator = SequenceSimulator(built)](double time, double seconds) mutable {
                return simulator.step(time, seconds);
            },
            previewLimitsFor(built.cameras, built.settings->fps));
    return share(std::move(built));
}

} // namespace railwright
