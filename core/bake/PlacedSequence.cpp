#include "core/bake/PlacedSequence.h"

#include "core/bake/Compile.h"

namespace railwright {

namespace {

Shared<BuiltSubject> carriedSubject(BuiltSubject subject, const runtime::Carry& by) {
    Blocking blocking = *subject.blocking;
    blocking.carry = by;
    subject.blocking = share(std::move(blocking));
    subject.body.trajectory = [own = subject.body.trajectory, by](double time) {
        return Placement{by.offset, by.rotation}.toWorld(own(time));
    };
    return share(std::move(subject));
}

/// Returns a camera that is meant to show the carried subjects and points. Its own take is not carried.
Shared<BuiltCamera> carriedCamera(BuiltCamera camera, const Program& placed, const runtime::Carry& by) {
    const auto follow = [&](Shared<BuiltSubject>& subject) {
        subject = subject ? findBuilt(placed.subjects, subject->source->id) : nullptr;
    };
    follow(camera.subject);
    for (List<BuiltSubject>* list : {&camera.group, &camera.targets, &camera.script.party})
        std::ranges::for_each(*list, follow);
    Camera source = *camera.source;
    source.aim.target = by.of(source.aim.target);
    camera.source = share(std::move(source));
    if (camera.keys) {
        runtime::CameraKeys keys = *camera.keys;
        for (runtime::AimTarget& target : keys.targets)
            target.point = by.of(target.point);
        camera.keys = share(std::move(keys));
        camera.rig.keys = camera.keys.get();
    }
    return share(std::move(camera));
}

} // namespace

class PlacedSequence::Source final : public runtime::PlacedSource {
public:
    Source(Program staged, Id id) : stage(std::move(staged)), sequence(findBuilt(stage.sequences, id)) {}

    Program stage;
    Shared<BuiltSequence> sequence;

    [[nodiscard]] runtime::Frame bakedFrameAt(double time) const override { return frameAt(*baked().take, time); }
    [[nodiscard]] const std::vector<runtime::Stretch>& stretches() const override { return baked().stretches; }

private:
    struct Baked {
        const runtime::Take* take = nullptr;
        std::vector<runtime::Stretch> stretches;
    };

    [[nodiscard]] const Baked& baked() const {
        std::call_once(m_once, [&] {
            const runtime::Take& take = sequence->take->bakeAll();
            const std::vector<FrameNotes>& notes = sequence->take->allNotes();
            StretchList list(stage, *sequence->source);
            for (std::size_t index = 0; index < notes.size(); ++index)
                list.add(take.frames[index], notes[index]);
            m_baked = {&take, list.stretches()};
        });
        return m_baked;
    }

    mutable std::once_flag m_once;
    mutable Baked m_baked;
};

PlacedSequence::PlacedSequence(const Program& program, Id sequence)
    : m_source(std::make_shared<const Source>(program.stageOf(sequence), sequence)),
      m_anchor(anchorOf(m_source->stage, *m_source->sequence->source)) {}

const runtime::PlacedSource& PlacedSequence::source() const {
    return *m_source;
}

Program PlacedSequence::at(const runtime::Mark& place) const {
    const runtime::Carry by = carryBetween(m_anchor, place);
    Program placed = m_source->stage;
    placed.stages.clear();
    placed.directors.clear();
    for (Shared<BuiltSubject>& subject : placed.subjects)
        subject = carriedSubject(*subject, by);
    addCast(placed, {});
    for (Shared<BuiltCamera>& camera : placed.cameras)
        camera = carriedCamera(*camera, placed, by);

    BuiltSequence sequence = *m_source->sequence;
    for (Shared<BuiltCamera>& camera : sequence.cameras)
        camera = findBuilt(placed.cameras, camera->source->id);
    const auto stepper = [source = m_source, placing = runtime::Placing(by)](double time, double seconds) mutable {
        const SceneSnapshot world = source->stage.scenery->at(time);
        const runtime::Frame frame = placing.step(*source, time, &world, seconds > 0);
        FrameNotes notes = source->sequence->take->notesAt(time);
        const runtime::Sightline made = sightlineAt(*source, placing.carry(), time);
        notes.ideal = notes.wanted = made.frame.position;
        notes.squeeze = squeezeOf(frame, made);
        notes.contact.reset();
        notes.faded.clear();
        return BakedFrame{frame, std::move(notes)};
    };
    // A preview that began part way through could choose the other side of the line.
    sequence.take = std::make_shared<const LazyTake>(sequence.take->fps(), sequence.take->duration(), false, stepper,
                                                     PreviewLimits{LazyTake::mostFrames});
    placed.sequences = {share(std::move(sequence))};
    return placed;
}

runtime::Sightline sightlineAt(const runtime::PlacedSource& source, const runtime::Carry& by, double time) {
    const runtime::Frame baked = source.bakedFrameAt(time);
    return {baked, source.stretches()[stretchIndexAt(source.stretches(), baked.time)], by, {}};
}

Squeeze squeezeOf(const runtime::Frame& fitted, const runtime::Sightline& made) {
    const Vec3 offset = fitted.position - made.head;
    return {std::min(angleBetween(offset, made.offset), angleBetween(offset, made.offsetFor(true, 0))),
            std::max(length(offset), 1e-6) * runtime::halfSpanOf(fitted.fov.vertical) /
                (made.bakedMetres * runtime::halfSpanOf(made.frame.fov.vertical))};
}

} // namespace railwright
