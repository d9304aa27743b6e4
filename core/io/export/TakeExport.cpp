#include "core/io/export/TakeExport.h"

#include "core/bake/Stretches.h"
#include "core/document/Values.h"
#include "core/io/export/CastExport.h"
#include "core/io/export/DirectorExport.h"
#include "core/io/export/Export.h"
#include "core/io/export/FramePacker.h"
#include "core/io/export/LineText.h"
#include "core/io/export/Rounding.h"
#include "core/io/export/Subtitles.h"

#include <railwright/Export.h>

namespace railwright {

namespace {

/// Keeps the two frames around a probe's time as they go by.
class TakeProbe {
public:
    TakeProbe(const LazyTake& take, double share)
        : m_time(share * take.duration()), m_index(static_cast<std::size_t>(m_time * take.fps() + 1e-9)),
          m_around{take.fps(), take.duration(), false, {}} {}

    void add(const FrameBatch& batch) {
        for (const std::size_t index : {m_index, m_index + 1})
            if (index >= batch.first && index < batch.first + batch.frames.size())
                m_around.frames.push_back(batch.frames[index - batch.first]);
    }

    [[nodiscard]] Json json(const runtime::Space& space) const {
        runtime::Take around = m_around;
        const double start = std::exchange(around.frames.front().time, 0);
        const runtime::Frame frame = space.frameOut(runtime::frameAt(around, m_time - start));
        return {{"time", m_time}, {"position", roundedXyz(frame.position)}, {"rotation", roundedXyzw(frame.rotation)}};
    }

private:
    double m_time;
    std::size_t m_index;
    runtime::Take m_around;
};

/// Notes each change of sensor as the frames go by.
class SensorChanges {
public:
    void add(const Project& project, const FrameBatch& batch) {
        for (std::size_t index = 0; index < batch.frames.size(); ++index) {
            const Id shown = batch.notes[index].camera;
            const Shared<Camera> camera =
                std::exchange(m_camera, shown) != shown ? find(project.cameras, shown) : nullptr;
            if (!camera)
                continue;
            const bool byHeight = camera->lens.fovAxis == runtime::FovAxis::Vertical;
            const double height = rounded(camera->sensorSpan() / (byHeight ? 1 : project.settings->aspect.ratio()));
            if (std::exchange(m_height, height) != height)
                m_changes.push_back({{"time", batch.frames[index].time}, {"height", height}});
        }
    }

    [[nodiscard]] const Json& json() const { return m_changes; }

private:
    Id m_camera = 0;
    double m_height = runtime::fullFrameHeight;
    Json m_changes = Json::array();
};

Json eventsJson(std::vector<Event> events) {
    std::ranges::stable_sort(events, {}, &Event::time);
    return arrayOf(events, [](const Event& event) { return Json{{"name", event.name}, {"time", event.time}}; });
}

Json lineJson(const runtime::TakeLine& line) {
    return {{"subject", line.subject},
            {"text", line.text},
            {"time", rounded(line.time)},
            {"duration", rounded(line.duration)}};
}

Json rateJson(runtime::RateKey key) {
    return {{"time", key.time}, {"rate", key.rate}};
}

Json stretchJson(const runtime::Stretch& stretch, const runtime::Space& space) {
    constexpr std::array shown{"not", "beside", "inFront"};
    return {{"start", stretch.start},
            {"end", stretch.end},
            {"subject", stretch.subject},
            {"eyeHeight", rounded(stretch.eyeHeight * space.unit)},
            {"partner", stretch.partner},
            {"partnerHeight", rounded(stretch.partnerHeight * space.unit)},
            {"partnerShown", shown.at(static_cast<std::size_t>(stretch.partnerShown))},
            {"samples", arrayOf(stretch.samples, [&](const runtime::LineSample& sample) {
                 return Json{{"position", roundedXyz(space.positionOut(sample.position))},
                             {"toward", roundedXyz(space.positionOut(sample.toward))}};
             })}};
}

/// What a game needs to play a take somewhere else.
Json anchoringJson(const runtime::Mark& anchor, const StretchList& list, const runtime::Space& space) {
    return {{"anchor",
             {{"position", roundedXyz(space.positionOut(anchor.position))},
              {"forward", roundedXyz(space.directionOut(heading(anchor.yaw)))}}},
            {"stretches",
             arrayOf(list.stretches(), [&](const runtime::Stretch& stretch) { return stretchJson(stretch, space); })}};
}

} // namespace

void appendFrame(std::string& out, const runtime::Frame& frame, const FrameNotes& notes, const runtime::Space& space) {
    const runtime::Frame f = space.frameOut(frame);
    LineText(out).print(R"({"time": )", f.time, R"(, "position": )", Rounded{f.position}, R"(, "rotation": )",
                        Rounded{f.rotation}, R"(, "fovVertical": )", Rounded{f.fov.vertical}, R"(, "fovHorizontal": )",
                        Rounded{f.fov.horizontal}, R"(, "near": )", Rounded{f.nearPlane}, R"(, "far": )",
                        Rounded{f.farPlane}, R"(, "cut": )", f.cut, R"(, "jump": )", f.jump, R"(, "focusDistance": )",
                        Rounded{f.focusDistance}, R"(, "fStop": )", Rounded{f.fStop}, R"(, "fadeDistance": )",
                        Rounded{notes.fadeDistance * space.unit}, R"(, "black": )", Rounded{f.black},
                        R"(, "timeScale": )", Rounded{f.timeScale}, R"(, "faded": )");
    const auto fadedJson = [](const Faded& faded) {
        return Json{{"object", faded.name}, {"opacity", rounded(faded.opacity)}};
    };
    out += notes.faded.empty() ? "[]}" : printOnOneLine(arrayOf(notes.faded, fadedJson)) + '}';
}

void writeTake(JsonWriter& writer, const Program& program, Ref ref, TakeReader& reader, const runtime::Space& space,
               bool compact) {
    const Shared<LazyTake> take = program.takeOf(ref.id);
    const Shared<Sequence> found = find(program.project.sequences, ref.id);
    const Sequence sequence = found ? *found : Sequence();
    writer.addMembers(
        {{"name", displayName(program.project, ref)},
         {"duration", take->duration()},
         {"loop", take->loop()},
         {"events", eventsJson(sequence.events)},
         {"audio", audioJson(sequence, program.project)},
         {"lines", arrayOf(linesOf(sequence), lineJson)},
         {"timeScale", arrayOf(WorldClock(sequence.timeScale).keys(), rateJson)},
         {"ownsCast", sequence.ownsCast},
         {"cast", subjectsJson(sequence.ownsCast ? program.stageOf(ref.id).subjects : List<BuiltSubject>(),
                               program.project, space)}});

    std::vector<TakeProbe> probes;
    probes.reserve(probeShares.size());
    for (const double share : probeShares)
        probes.emplace_back(*take, share);
    std::vector<DirectedShot> shots;
    SensorChanges sensors;
    StretchList stretches(program.stageOf(ref.id), sequence);
    FramePacker packer(space);
    writer.openList("frames");
    while (const std::optional<FrameBatch> batch = reader.next()) {
        for (TakeProbe& probe : probes)
            probe.add(*batch);
        for (std::size_t index = 0; index < batch->frames.size() && ref.kind == Kind::Director; ++index)
            extendShots(shots, std::min(batch->frames[index].time, take->duration()), batch->notes[index].director);
        for (std::size_t index = 0; index < batch->frames.size() && found; ++index)
            stretches.add(batch->frames[index], batch->notes[index]);
        sensors.add(program.project, *batch);
        if (compact)
            packer.add(*batch);
        else
            writer.addLines(batch->frames.size(), [&](std::string& out, std::size_t index) {
                appendFrame(out, batch->frames[index], batch->notes[index], space);
            });
    }
    writer.close();
    if (compact)
        packer.write(writer);
    writer.addMembers({{"sensors", sensors.json()}});
    writer.addMembers(anchoringJson(anchorOf(program.stageOf(ref.id), sequence), stretches, space));
    writer.addMembers(
        {{"shots", ref.kind == Kind::Director ? directedShotsJson(program.project, shots) : shotsJson(sequence)},
         {"probes", arrayOf(probes, [&](const TakeProbe& probe) { return probe.json(space); })}});
}

} // namespace railwright
