#include "core/bake/DirectedShots.h"

namespace railwright {

void extendShots(std::vector<DirectedShot>& shots, double time, const DirectorNotes& notes) {
    if (!shots.empty())
        shots.back().duration = time - shots.back().start;
    if (shots.empty() || shots.back().camera != notes.live)
        shots.push_back({notes.live, time, 0, notes.blend});
}

std::vector<DirectedShot> shotsOf(const LazyTake& take) {
    const std::vector<runtime::Frame>& frames = take.bakeAll().frames;
    const std::vector<FrameNotes>& notes = take.allNotes();
    std::vector<DirectedShot> shots;
    for (std::size_t index = 0; index < frames.size(); ++index)
        extendShots(shots, std::min(frames[index].time, take.duration()), notes[index].director);
    return shots;
}

} // namespace railwright
