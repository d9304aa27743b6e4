#include "core/bake/CameraNotes.h"

#include "core/scene/Shapes.h"

namespace railwright {

namespace {

bool isAmong(const std::vector<Faded>& list, const Faded& object) {
    return std::ranges::any_of(list, [&](const Faded& other) { return other.is(object); });
}

/// Adds to `crossed` every object that a line segment passes through and that is not yet listed, at full opacity.
void addCrossed(std::vector<Faded>& crossed, const SceneSnapshot& obstacles, Vec3 from, Vec3 to) {
    obstacles.firstHitWhere(Ray::between(from, to), [&](const Hit& hit) {
        if (const Faded object{hit.owner, hit.part, hit.object}; !isAmong(crossed, object))
            crossed.push_back(object);
        return false;
    });
}

} // namespace

void OccluderFade::step(const Fade& fade, const runtime::RunningCamera& camera, const SceneSnapshot& obstacles,
                        double seconds) {
    if (camera.startedAfresh())
        m_faded.clear();
    std::vector<Faded> crossed;
    for (const Vec3 part : {aimPoint(camera.subject()), middleOf(camera.subject())})
        addCrossed(crossed, obstacles, camera.latest().frame.position, part);
    for (const Faded& object : crossed)
        if (!isAmong(m_faded, object))
            m_faded.push_back(object);
    // An object that blocks the view in the first frame starts fully faded.
    const bool gradual = !camera.startedAfresh() && seconds > 0 && fade.seconds > 0;
    const double change = gradual ? (1 - fade.opacity) * seconds / fade.seconds : 1;
    for (Faded& object : m_faded)
        object.opacity = std::clamp(object.opacity + (isAmong(crossed, object) ? -change : change), fade.opacity, 1.0);
    std::erase_if(m_faded, [](const Faded& object) { return object.opacity >= 1 - 1e-9; });
}

FrameNotes notesOf(const BuiltCamera& built, const runtime::RunningCamera& camera, const OccluderFade& occluders) {
    const Camera& source = *built.source;
    const runtime::RigState& state = camera.state();
    FrameNotes notes{
        source.id,        state.ideal, state.spring.position, state.collision.contact, source.fade.distance,
        occluders.faded()};
    if (source.fade.distance > 0 && built.subject) {
        const double gap = gapToFigure(camera.subject(), camera.latest().frame.position);
        if (const double opacity = nearOpacity(gap, source.fade.distance); opacity < 1)
            notes.faded.push_back({refTo(*built.subject->source), 0, source.subject, opacity});
    }
    return notes;
}

} // namespace railwright
