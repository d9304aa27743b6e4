#include "core/io/export/CastExport.h"

#include "core/bake/Compile.h"
#include "core/bake/cast/Figures.h"
#include "core/document/FieldBinding.h"
#include "core/io/export/Rounding.h"
#include "core/scene/Roles.h"

#include <set>

namespace railwright {

namespace {

/// Returns as much of the end of a path as tells it from the others, which is usually the file's name.
std::string shortestPathOf(const std::string& path, const std::vector<std::string>& others) {
    for (std::size_t slash = path.rfind('/'); slash != std::string::npos && slash > 0;
         slash = path.rfind('/', slash - 1)) {
        const std::string_view end = std::string_view(path).substr(slash);
        if (std::ranges::none_of(others,
                                 [&](const std::string& other) { return other != path && other.ends_with(end); }))
            return std::string(end.substr(1));
    }
    return path;
}

bool isPattern(const ObjectRule& rule) {
    return rule.name.find('*') != std::string::npos;
}

/// Leaves out an object that would take the role from its parent anyway.
std::set<std::string> namesMatching(const std::string& pattern, const Asset& asset) {
    const std::vector<MeshObject>& objects = asset.stillModel().mesh().objects;
    std::set<std::string> names;
    for (const MeshObject& object : objects) {
        const bool follows = object.parent && object.declaredRole != Role::Invisible &&
                             matchesPattern(objects[*object.parent].name, pattern);
        if (!follows && matchesPattern(object.name, pattern))
            names.insert(object.name);
    }
    return names;
}

/// Where a move starts, which for a rail is the rail's beginning.
Json moveJson(const Blocking& blocking, std::size_t index, const runtime::Space& space) {
    const runtime::Move& move = blocking.moves[index];
    const bool isShown = blocking.moveAt(move.time) == index;
    runtime::Mark mark = isShown ? blocking.markAt(move.time) : move.mark;
    mark.yaw -= isShown ? move.turnDegrees : 0;
    return {{"rail", move.rail},
            {"position", roundedXyz(space.positionOut(mark.position))},
            {"forward", roundedXyz(space.directionOut(heading(mark.yaw)))}};
}

/// `files` are the paths of all the models.
Json subjectJson(const BuiltSubject& built, const std::vector<std::string>& files, const runtime::Space& space) {
    const Subject subject = built.source->asPlayed();
    Json json{{"name", subject.name},
              {"height", subject.height * space.unit},
              {"aimHeight", subject.aimHeight * space.unit},
              {"aimBone", subject.aimBone},
              {"colour", std::get<std::string>(table::toValue(built.colour, {}))}};
    json.update(moveJson(*built.blocking, 0, space));
    json.update({{"facing", choiceOf(subject, "facing")},
                 {"node", subject.node},
                 {"grounded", subject.grounded},
                 {"followsSlope", built.blocking->stance > 0},
                 {"solid", subject.solid}});
    const runtime::Head head = headOf(built);
    json.update({{"eyeDrop", head.eyeDrop}, {"headRadius", head.radius}});
    json["model"] = {{"path", shortestPathOf(subject.model.path, files)},
                     {"scale", subject.model.scale},
                     {"yaw", subject.model.yaw},
                     {"objects", arrayOf(subject.model.objects, [](const ModelRule& rule) {
                          return Json{{"name", rule.name}, {"role", choiceOf(rule, "role")}};
                      })}};
    const Gaits gaits = built.character ? built.character->gaits : Gaits();
    const auto speedOf = [&](const Gait& gait) { return rounded(gait.speed() * subject.model.scale * space.unit); };
    json["gaits"] = {{"idle", subject.gaits.idle},
                     {"walk", subject.gaits.walk},
                     {"run", subject.gaits.run},
                     {"walkSpeed", speedOf(gaits.walk())},
                     {"runSpeed", speedOf(gaits.run())}};
    json["moves"] = Json::array();
    for (std::size_t index = 1; index < built.blocking->moves.size(); ++index) {
        const runtime::Move& move = built.blocking->moves[index];
        json["moves"].push_back(
            {{"time", move.time}, {"turnSeconds", move.turnSeconds}, {"turnDegrees", rounded(move.turnDegrees)}});
        json["moves"].back().update(moveJson(*built.blocking, index, space));
    }
    std::vector<runtime::PlayedClip> clips = built.clips;
    std::ranges::stable_sort(clips, {}, &runtime::PlayedClip::time);
    json["clips"] = arrayOf(clips, [](const runtime::PlayedClip& clip) {
        return Json{{"name", clip.name}, {"time", clip.time},   {"duration", clip.duration}, {"blend", clip.blend},
                    {"loop", clip.loop}, {"speed", clip.speed}, {"start", clip.start}};
    });
    return json;
}

} // namespace

Json subjectsJson(const List<BuiltSubject>& subjects, const Project& project, const runtime::Space& space) {
    const Names models = subjects.empty() ? Names() : modelFilesOf(project);
    return arrayOf(ownFirst(subjects, &BuiltSubject::source),
                   [&](const Shared<BuiltSubject>& subject) { return subjectJson(*subject, models, space); });
}

bool spellsOutRoles(const Project& project) {
    const auto hasPattern = [](const Shared<Level>& level) { return std::ranges::any_of(level->objects, isPattern); };
    return project.levels.size() > 1 && needsLevels(project) && std::ranges::any_of(project.levels, hasPattern);
}

Json rolesJson(const Program& program) {
    Names files;
    for (const Shared<Level>& level : program.project.levels)
        files.push_back(level->path);
    const bool spellsOut = spellsOutRoles(program.project);
    Json roles = Json::array();
    for (const Shared<Level>& level : program.project.levels) {
        const std::string file = shortestPathOf(level->path, files);
        for (const ObjectRule& rule : level->objects)
            for (const std::string& name : spellsOut&& isPattern(rule)
                                               ? namesMatching(rule.name, *program.assets.at(level->path))
                                               : std::set{rule.name})
                roles.push_back({{"level", file}, {"name", name}, {"role", choiceOf(rule, "role")}});
    }
    return roles;
}

Json shotsJson(const Sequence& sequence) {
    const std::vector<double> starts = sequence.starts();
    Json shots = Json::array();
    for (const Shot& shot : sequence.shots) {
        const std::size_t index = shots.size();
        shots.push_back({{"camera", shot.camera},
                         {"start", rounded(starts[index])},
                         {"duration", shot.duration},
                         {"blend", index > 0 ? shot.blend : 0}});
    }
    return shots;
}

Json audioJson(const Sequence& sequence, const Project& project) {
    const std::vector<AudioClip> sounds = sequence.sounds();
    const std::vector<std::string> files = sounds.empty() ? Names() : soundFilesOf(project);
    return arrayOf(sounds, [&](const AudioClip& clip) {
        return Json{{"path", shortestPathOf(clip.path, files)},
                    {"time", clip.time},
                    {"gain", clip.gain},
                    {"start", clip.start},
                    {"duration", clip.duration.value_or(0)},
                    {"fadeIn", clip.fadeIn},
                    {"fadeOut", clip.fadeOut}};
    });
}

} // namespace railwright
