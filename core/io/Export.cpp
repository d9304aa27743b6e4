#include "core/io/Export.h"

#include "core/bake/Compile.h"
#include "core/base/Error.h"
#include "core/document/Field.h"
#include "core/io/Json.h"
#include "core/rail/Channels.h"

namespace railwright {

namespace {

constexpr int exportVersion = 1;
constexpr int tablesVersion = 1;

/// To nine decimals, which is past anything a game can show and keeps arithmetic's dust out of the file.
double rounded(double value) {
    return std::round(value * 1e9) / 1e9;
}
Json roundedXyz(Vec3 v) {
    return xyz({rounded(v.x), rounded(v.y), rounded(v.z)});
}

template <class Range, class Function>
Json arrayOf(const Range& range, const Function& function) {
    Json array = Json::array();
    for (const auto& item : range)
        array.push_back(function(item));
    return array;
}

/// A choice's name in the project file, which the export uses too.
template <class Owner>
std::string choiceOf(const Owner& owner, std::string_view key) {
    return std::get<std::string>(fieldOf<Owner>(key)->get(owner));
}

Json curveJson(const runtime::Curve& curve) {
    return arrayOf(curve, [](const runtime::Key& key) {
        return Json{{"time", key.time}, {"value", key.value}, {"slope", key.slope}};
    });
}

Json tablesJson(const BuiltRail& rail) {
    const runtime::Rail& tables = rail.tables;
    Json json{{"version", tablesVersion}, {"pace", choiceOf(*rail.source, "pace")}};
    json["segments"] = arrayOf(tables.segments, [](const runtime::Segment& s) {
        return Json{{"a", xyz(s.a)}, {"b", xyz(s.b)}, {"c", xyz(s.c)}, {"d", xyz(s.d)}};
    });
    json["pieces"] = arrayOf(tables.pieces, [](const runtime::Piece& piece) {
        return Json{{"segment", piece.segment},
                    {"start", piece.start},
                    {"perMetre", piece.perMetre},
                    {"coefficients", piece.coefficients}};
    });
    json["bearings"] = arrayOf(tables.bearings, [](const runtime::Bearing& bearing) {
        return Json{{"up", roundedXyz(bearing.up)}, {"yaw", rounded(bearing.yaw)}};
    });
    json["buckets"] = tables.buckets;
    json["boxes"] = arrayOf(tables.boxes, [](const runtime::Box& box) {
        return Json{{"low", roundedXyz(box.low)}, {"high", roundedXyz(box.high)}};
    });
    json["timing"] = curveJson(tables.timing);
    for (const Channel& channel : channels)
        json[std::string(channel.key)] = curveJson(tables.*channel.curve);
    return json;
}

Json railJson(const Shared<BuiltRail>& rail) {
    Json points = Json::array();
    for (std::size_t index = 0; index < rail->arrivals.size(); ++index)
        points.push_back({{"position", xyz(rail->source->points[index].position)},
                          {"distance", rounded(rail->arrivals[index].distance)},
                          {"time", rounded(rail->arrivals[index].time)}});
    return {{"name", rail->source->name},        {"closed", rail->tables.closed}, {"length", rail->tables.length},
            {"duration", rail->tables.duration}, {"points", std::move(points)},   {"tables", tablesJson(*rail)}};
}

/// Every setting of the rig, under its name in the project file, with what was left automatic worked out.
Json cameraJson(const Shared<BuiltCamera>& built) {
    Camera camera = *built->source;
    camera.aim = camera.aimType();
    camera.collision = built->rig.collision.mode;
    camera.radius = built->rig.collision.radius;
    Json json{{"name", camera.name},
              {"subject", camera.subject},
              {"aimHeight", built->subject ? built->subject->source->aimHeight : Subject().aimHeight}};
    for (const auto& field : fieldsOf<Camera>()) {
        if (!field.nested())
            continue;
        json[std::string(field.group())][std::string(field.leaf())] = std::visit(
            []<class T>(const T& value) -> Json {
                if constexpr (std::is_same_v<T, Vec3>)
                    return xyz(value);
                else if constexpr (std::is_same_v<T, Names>)
                    return arrayOf(value, [](const std::string& name) { return Json{{"name", name}}; });
                else if constexpr (std::is_same_v<T, Unset>)
                    throw std::logic_error("an automatic field must be worked out before it is exported");
                else
                    return value;
            },
            field.get(camera));
    }
    json["lens"]["sizeDistance"] = built->rig.lens.sizeDistance;
    return json;
}

Json frameJson(const runtime::Frame& frame, const FrameNotes& notes) {
    const Quat q = frame.rotation;
    return {{"time", frame.time},
            {"position", roundedXyz(frame.position)},
            {"rotation", {{"x", rounded(q.x)}, {"y", rounded(q.y)}, {"z", rounded(q.z)}, {"w", rounded(q.w)}}},
            {"fovVertical", rounded(frame.fov.vertical)},
            {"fovHorizontal", rounded(frame.fov.horizontal)},
            {"near", frame.nearPlane},
            {"far", frame.farPlane},
            {"cut", frame.cut},
            {"jump", frame.jump},
            {"fadeDistance", notes.fadeDistance},
            {"faded", arrayOf(notes.faded, [](const Faded& faded) {
                 return Json{{"object", faded.name}, {"opacity", rounded(faded.opacity)}};
             })}};
}

Json takeJson(const Program& program, Ref ref) {
    const Shared<LazyTake> take = program.takeOf(ref.id);
    const Shared<Sequence> sequence = find(program.project.sequences, ref.id);
    std::vector<Event> events = sequence ? sequence->events : std::vector<Event>();
    std::ranges::stable_sort(events, {}, &Event::time);
    Json json{{"name", displayName(program.project, ref)}, {"duration", take->duration()}, {"loop", take->loop()}};
    json["events"] =
        arrayOf(events, [](const Event& event) { return Json{{"name", event.name}, {"time", event.time}}; });
    json["frames"] = arrayOf(take->whole().frames,
                             [&](const runtime::Frame& frame) { return frameJson(frame, take->notesAt(frame.time)); });
    return json;
}

/// Frames that were baked without a level that they depend on are not what the game would show.
void requireLevels(const Program& program) {
    for (const auto& level : program.project.levels)
        if (needsLevels(program.project) &&
            std::ranges::find(program.scenery->solids, refTo(*level), &Solid::owner) == program.scenery->solids.end())
            throw Error("a camera collides with this level or fades it, and it has not been read", {}, level->path);
}

} // namespace

std::string printExport(const Program& program) {
    forEachThing(program.project, [&](const auto& thing) { program.require(refTo(thing)); });
    requireLevels(program);
    const Settings& settings = *program.project.settings;
    Json json{{"format", "railwright-export"},
              {"version", exportVersion},
              {"engine", "gltf"},
              {"fps", settings.fps},
              {"aspect", settings.aspect.ratio()}};
    json["rails"] = arrayOf(program.rails, railJson);
    json["cameras"] = arrayOf(program.cameras, cameraJson);
    json["takes"] = arrayOf(program.takes(), [&](Ref ref) { return takeJson(program, ref); });
    return printJson(json);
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
