#include "core/survey/Player.h"

namespace railwright {

Player playerOf(const Program& program, const BuiltSubject& subject) {
    const runtime::SubjectPose start = subject.poseAt(0);
    Player player{subject.source->id,
                  {start.position, start.yaw, start.aimHeight, start.height},
                  subject.source->movement,
                  program.sceneryAround(&subject),
                  program.project.settings->fps};
    for (const Shared<Level>& level : program.project.levels) {
        const auto asset = program.assets.find(level->path);
        for (const std::string& name : level->animation) {
            const AnimationClip* clip =
                asset != program.assets.end() ? asset->second->skeleton.clipNamed(name) : nullptr;
            if (clip == nullptr || clip->duration <= 0 || !player.scenery->moves())
                continue;
            player.clipLoops = clip->duration > player.clipSeconds() ? level->loop : player.clipLoops;
            player.clips.insert(clip->duration);
        }
    }
    return player;
}

} // namespace railwright
