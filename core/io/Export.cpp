#include "core/io/Export.h"

#include "core/document/Field.h"
#include "core/io/Gltf.h"
#include "core/io/Json.h"
#include "core/rail/Channels.h"

#include <QString>

#include <fmt/format.h>
#include <railwright/Export.h>

namespace railwright {

namespace {

using runtime::Space;

constexpr int exportVersion = 1;
constexpr int tablesVersion = 1;

/// Shares of a duration at which probes are taken. They fall between frames and between points.
constexpr std::array probeShares{0.137, 0.521, 0.883};

/// To nine decimals, which is past anything a game can show and keeps arithmetic's dust out of the file.
double rounded(double value) {
    return std::round(value * 1e9) / 1e9;
}
Json roundedXyz(Vec3 v) {
    return xyz({rounded(v.x), rounded(v.y), rounded(v.z)});
}
Json roundedXyzw(Quat q) {
    return xyzw({rounded(q.x), rounded(q.y), rounded(q.z), rounded(q.w)});
}
Json named(const std::string& name) {
    return {{"name", name}};
}

/// A choice's name in the project file, which the export uses too.
std::string choiceOf(const Rail& rail, std::string_view key) {
    return std::get<std::string>(fieldOf<Rail>(key)->get(rail));
}

Json curveJson(const runtime::Curve& curve) {
    return linesOf(curve, [](const runtime::Key& key) {
        return Json{{"time", key.time}, {"value", key.value}, {"slope", key.slope}};
    });
}

Json tablesJson(const BuiltRail& rail) {
    const runtime::Rail& tables = rail.tables;
    Json json{{"version", tablesVersion}, {"length", tables.length}, {"pace", choiceOf(*rail.source, "pace")}};
    json["segments"] = linesOf(tables.segments, [](const runtime::Segment& s) {
        return Json{{"a", xyz(s.a)}, {"b", xyz(s.b)}, {"c", xyz(s.c)}, {"d", xyz(s.d)}};
    });
    json["pieces"] = linesOf(tables.pieces, [](const runtime::Piece& piece) {
        return Json{{"segment", piece.segment},
                    {"start", piece.start},
                    {"perMetre", piece.perMetre},
                    {"coefficients", piece.coefficients}};
    });
    json["bearings"] = linesOf(tables.bearings, [](const runtime::Bearing& bearing) {
        return Json{{"up", roundedXyz(bearing.up)}, {"yaw", rounded(bearing.yaw)}};
    });
    json["buckets"] = tables.buckets;
    json["boxes"] = linesOf(tables.boxes, [](const runtime::Box& box) {
        return Json{{"low", roundedXyz(box.low)}, {"high", roundedXyz(box.high)}};
    });
    json["timing"] = curveJson(tables.timing);
    for (const Channel& channel : channels)
        json[std::string(channel.key)] = curveJson(tables.*channel.curve);
    return json;
}

Json railJson(const BuiltRail& rail, const Space& space) {
    const runtime::Rail& tables = rail.tables;
    Json json{{"name", rail.source->name},
              {"closed", tables.closed},
              {"length", tables.length * space.unit},
              {"duration", tables.duration}};
    for (const std::string key : {"curve", "ends", "ease"})
        json[key] = choiceOf(*rail.source, key);
    for (std::size_t index = 0; index < rail.arrivals.size(); ++index) {
        const Point& point = rail.source->points[index];
        json["points"].push_back({{"position", roundedXyz(space.positionOut(point.position))},
                                  {"distance", rounded(rail.arrivals[index].distance * space.unit)},
                                  {"time", rounded(rail.arrivals[index].time)},
                                  {"beat", point.time.has_value()},
                                  {"hold", point.hold}});
    }
    json["probes"] = arrayOf(probeShares, [&](double share) {
        const double time = share * tables.duration;
        return Json{{"time", time},
                    {"position", roundedXyz(space.positionOut(positionAt(tables, placeAtTime(tables, time))))}};
    });
    json["tables"] = tablesJson(rail);
    return json;
}

Json settingJson(const Field& field, const Value& value, const Space& space) {
    return std::visit(
        [&]<class T>(const T& held) -> Json {
            if constexpr (std::is_same_v<T, Vec3>)
                return roundedXyz(space.positionOut(held));
            else if constexpr (std::is_same_v<T, double>)
                return field.unit == "m" ? held * space.unit : held;
            else if constexpr (std::is_same_v<T, Names>)
                return arrayOf(held, named);
            else if constexpr (std::is_same_v<T, Unset>)
                throw std::logic_error("an automatic field must be worked out before it is exported");
            else
                return held;
        },
        value);
}

/// A few uneven steps of the live rig, behind a subject that runs a bend from where the real one starts.
Json cameraProbes(const BuiltCamera& built, const runtime::SubjectPose& subject, const Space& space) {
    runtime::LiveCamera live(built.rig, subject, space, built.aspect);
    double time = 0;
    return arrayOf(std::array{0.0, 0.05, 0.2, 0.125}, [&](double seconds) {
        time += seconds;
        const Vec3 forward = heading(subject.yaw + 60 * time);
        const Vec3 position = tidy(space.positionOut(subject.position + forward * (5 * time)));
        const Vec3 facing = tidy(space.directionOut(forward));
        const runtime::Frame frame = live.step(position, facing, seconds);
        return Json{{"seconds", seconds},
                    {"time", time},
                    {"subjectPosition", xyz(position)},
                    {"subjectForward", xyz(facing)},
                    {"position", roundedXyz(frame.position)},
                    {"rotation", roundedXyzw(frame.rotation)}};
    });
}

/// Every setting of the rig, under its name in the project file, with what was left automatic worked out.
Json cameraJson(const BuiltCamera& built, const Space& space) {
    Camera camera = *built.source;
    camera.aim = camera.aimType();
    camera.collision = built.rig.collision.mode;
    camera.radius = built.rig.collision.radius;
    const runtime::SubjectPose subject = built.subject ? built.subject->poseAt(0) : runtime::SubjectPose();
    Json json{{"name", camera.name},
              {"subject", camera.subject},
              {"aimHeight", subject.aimHeight * space.unit},
              {"height", subject.height * space.unit}};
    for (const auto& field : fieldsOf<Camera>())
        if (field.nested())
            json[std::string(field.group())][std::string(field.leaf())] = settingJson(field, field.get(camera), space);
    json["lens"]["sizeDistance"] = built.rig.lens.sizeDistance * space.unit;
    json["bakedOnly"] =
        camera.fade.distance > 0 || camera.fadesOccluders() ? Json::array({named("fade")}) : Json::array();
    json["probes"] = cameraProbes(built, subject, space);
    return json;
}

/// Frames are most of an export, so each is printed straight to its line without being built as JSON first.
Json frameLine(const runtime::Frame& frame, const FrameNotes& notes, const Space& space) {
    const auto number = [](double value) { return rounded(value) + 0.0; };
    const auto fadedJson = [](const Faded& faded) {
        return Json{{"object", faded.name}, {"opacity", rounded(faded.opacity)}};
    };
    const Vec3 p = frame.position;
    const Quat q = frame.rotation;
    return asLine(fmt::format(
        R"({{"time": {}, "position": {{"x": {}, "y": {}, "z": {}}}, "rotation": {{"x": {}, "y": {}, "z": {}, "w": {}}}, )"
        R"("fovVertical": {}, "fovHorizontal": {}, "near": {}, "far": {}, "cut": {}, "jump": {}, )"
        R"("fadeDistance": {}, "faded": {}}})",
        frame.time + 0.0, number(p.x), number(p.y), number(p.z), number(q.x), number(q.y), number(q.z), number(q.w),
        number(frame.fov.vertical), number(frame.fov.horizontal), number(frame.nearPlane), number(frame.farPlane),
        frame.cut, frame.jump, notes.fadeDistance * space.unit + 0.0,
        notes.faded.empty() ? "[]" : printOnOneLine(arrayOf(notes.faded, fadedJson))));
}

Json takeJson(const Program& program, Ref ref, const Space& space, const Progress& progress) {
    const Shared<LazyTake> take = program.takeOf(ref.id);
    const std::vector<runtime::Frame>& frames = take->whole(progress.step(0, 2)).frames;
    const Shared<Sequence> sequence = find(program.project.sequences, ref.id);
    std::vector<Event> events = sequence ? sequence->events : std::vector<Event>();
    std::ranges::stable_sort(events, {}, &Event::time);
    Json json{{"name", displayName(program.project, ref)}, {"duration", take->duration()}, {"loop", take->loop()}};
    json["events"] =
        arrayOf(events, [](const Event& event) { return Json{{"name", event.name}, {"time", event.time}}; });
    json["probes"] = arrayOf(probeShares, [&](double share) {
        const runtime::Frame frame = space.frameOut(take->at(share * take->duration()));
        return Json{{"time", share * take->duration()},
                    {"position", roundedXyz(frame.position)},
                    {"rotation", roundedXyzw(frame.rotation)}};
    });
    const std::vector<FrameNotes>& notes = take->allNotes();
    const Progress printing = progress.step(1, 2);
    json["frames"] = arrayOf(frames, [&](const runtime::Frame& frame) {
        printing.reach(frame.time / (frames.back().time + 1));
        return frameLine(space.frameOut(frame), notes[static_cast<std::size_t>(&frame - frames.data())], space);
    });
    return json;
}

} // namespace

std::string printExport(const Program& program, const Progress& progress) {
    const Contents contents = contentsOf(program);
    const Settings& settings = *program.project.settings;
    const EnginePreset& preset = presetOf(settings.exporting.engine);
    const Space& space = preset.space;
    Json json{{"format", "railwright-export"},
              {"version", exportVersion},
              {"engine", preset.key},
              {"fps", settings.fps},
              {"aspect", settings.aspect.ratio()}};
    json["space"] = {{"x", xyz(space.x)},
                     {"y", xyz(space.y)},
                     {"z", xyz(space.z)},
                     {"unit", space.unit},
                     {"cameraTurn", xyzw(space.cameraTurn)}};
    json["rails"] = arrayOf(contents.rails, [&](const Shared<BuiltRail>& rail) {
        progress.mayGoOn();
        return railJson(*rail, space);
    });
    json["cameras"] =
        arrayOf(contents.cameras, [&](const Shared<BuiltCamera>& camera) { return cameraJson(*camera, space); });
    std::size_t done = 0;
    json["takes"] = arrayOf(settings.exporting.frames ? contents.takes : std::vector<Ref>(), [&](Ref take) {
        return takeJson(program, take, space, progress.step(done++, contents.takes.size()));
    });
    return printJson(json);
}

ExportFile exportFor(const Program& program, const std::string& path, const Progress& progress) {
    const auto endsIn = [&](const char* suffix) {
        return QString::fromStdString(path).endsWith(suffix, Qt::CaseInsensitive);
    };
    return endsIn(".glb") || endsIn(".gltf") ? gltfOf(program, endsIn(".glb"), progress)
                                             : ExportFile{printExport(program, progress)};
}

std::string printPick(const Pick& pick) {
    Json hits = Json::array();
    if (pick.hit)
        hits.push_back({{"object", pick.hit->object},
                        {"position", roundedXyz(pick.hit->position)},
                        {"normal", roundedXyz(pick.hit->normal)},
                        {"distance", rounded(pick.hit->distance)}});
    return printJson(
        {{"origin", roundedXyz(pick.steps.ray.origin)}, {"direction", xyz(pick.steps.ray.direction)}, {"hits", hits}});
}

} // namespace railwright
