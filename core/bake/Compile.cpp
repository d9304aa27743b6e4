#include "core/bake/Compile.h"

#include "core/bake/CompileCamera.h"
#include "core/bake/CompileSequence.h"
#include "core/base/Error.h"
#include "core/document/Field.h"
#include "core/scene/LevelFile.h"
#include "core/scene/Shapes.h"

namespace railwright {

namespace {

Placement placementOf(const Level& level) {
    const Quat upright = level.up == UpAxis::Z ? turn(worldAxes[0], -90) : Quat();
    return {level.position, turn(worldUp, level.yaw) * upright, level.scale};
}

Shared<Model> modelOf(const Prop& prop, const Program& earlier) {
    const Shared<Prop> before = find(earlier.project.props, prop.id);
    if (before && before->size == prop.size && before->colour == prop.colour)
        return std::ranges::lower_bound(earlier.scenery->solids, refTo(prop), {}, &Solid::owner)->model;
    return std::make_shared<const Model>(boxMesh(prop.size, prop.colour));
}

Shared<Stage> sceneryOf(const Project& project, const LevelModels& levels, const Program& earlier) {
    Stage stage;
    for (const auto& level : project.levels)
        if (const auto model = levels.find(level->path); model != levels.end())
            stage.solids.push_back(
                {refTo(*level), displayName(project, refTo(*level)), model->second, placementOf(*level)});
    stage.solids.reserve(stage.solids.size() + project.props.size());
    for (const auto& prop : project.props)
        stage.solids.push_back(
            {refTo(*prop), prop->name, modelOf(*prop, earlier), {prop->position, turn(worldUp, prop->yaw)}});
    const bool same = project.levels == earlier.project.levels && project.props == earlier.project.props &&
                      std::ranges::equal(stage.solids, earlier.scenery->solids, {}, &Solid::model, &Solid::model);
    return same ? earlier.scenery : share(std::move(stage));
}

/// A crowd is mostly of one height, so a subject shares the figure of the one before it where it can.
Shared<Model> figureFor(double height, const List<BuiltSubject>& earlier) {
    return !earlier.empty() && earlier.back()->source->height == height
               ? earlier.back()->figure
               : std::make_shared<const Model>(figureMesh(height));
}

Shared<BuiltSubject> compileSubject(const Shared<Subject>& subject, const CompileContext& context,
                                    const Shared<BuiltSubject>& before) {
    const Program& program = context.program;
    BuiltSubject built{subject, context.rails.find(subject->rail),
                       program.run && program.run->subject == subject->id ? program.run : nullptr};
    if (before && before->source == subject && before->rail == built.rail && before->run == built.run)
        return before;
    built.figure = before && before->source->height == subject->height ? before->figure
                                                                       : figureFor(subject->height, program.subjects);
    if (!subject->rail.empty() && !built.run)
        built.problem = problemWith(built.rail, Kind::Rail, subject->rail);
    return share(std::move(built));
}

} // namespace

Program compile(const Project& project, const LevelModels& levels, const Program& earlier, Shared<Run> run) {
    const Shared<Stage> scenery = sceneryOf(project, levels, earlier);
    Program program{project, scenery,
                    scenery == earlier.scenery ? earlier.obstacles : std::make_shared<const Obstacles>(scenery),
                    std::move(run)};
    const auto [narrowest, widest] = std::ranges::minmax(project.settings->allAspects());
    CompileContext context{program, project.settings->aspect.ratio(), {narrowest, widest}};
    for (const auto& rail : project.rails) {
        const Shared<BuiltRail> before = findBuilt(earlier.rails, rail->id);
        program.rails.push_back(
            context.rails.add(before && before->source == rail ? before : share(buildRail(rail, before.get()))));
    }
    for (const auto& subject : project.subjects)
        program.subjects.push_back(
            context.subjects.add(compileSubject(subject, context, findBuilt(earlier.subjects, subject->id))));
    for (const auto& camera : project.cameras)
        program.cameras.push_back(
            context.cameras.add(compileCamera(camera, context, findBuilt(earlier.cameras, camera->id))));
    for (const auto& sequence : project.sequences)
        program.sequences.push_back(compileSequence(sequence, context, findBuilt(earlier.sequences, sequence->id)));
    return program;
}

Program recompile(const Project& project, const Program& earlier) {
    LevelModels levels;
    for (const Solid& solid : earlier.scenery->solids)
        if (const Shared<Level> level = find(earlier.project.levels, solid.owner.id))
            levels[level->path] = solid.model;
    return compile(project, levels, earlier, earlier.run);
}

Project outputAs(Project project, std::optional<double> fps, const std::optional<std::string>& aspect) {
    Settings settings = *project.settings;
    settings.otherAspects.push_back(settings.aspect.text);
    settings.fps = fps.value_or(settings.fps);
    settings.aspect.text = aspect.value_or(settings.aspect.text);
    for (const std::string key : {"fps", "aspect"})
        if (const std::string fault = faultIn(*fieldOf<Settings>(key), fieldOf<Settings>(key)->get(settings));
            !fault.empty())
            throw Error(fault, key);
    project.settings = share(std::move(settings));
    return project;
}

void requireFewerFrames(const Program& program, const std::vector<Ref>& takes, std::size_t most, std::string_view job) {
    double frames = 0;
    for (const Ref ref : takes)
        if (const Shared<LazyTake> take = program.takeOf(ref.id))
            frames += LazyTake::frameCount(take->duration(), program.project.settings->fps);
    if (frames > static_cast<double>(most))
        throw Error(fmt::format("its takes have {:.0f} frames in all, which is over the limit of {} for {}", frames,
                                most, job));
}

bool needsLevels(const Project& project) {
    return std::ranges::any_of(project.cameras, &Camera::usesLevel);
}

LevelModels readLevels(const Project& project) {
    LevelModels models;
    for (const auto& level : project.levels)
        if (!models.contains(level->path))
            models[level->path] = std::make_shared<const Model>(readLevel(level->path));
    return models;
}

} // namespace railwright
