#include "core/review/HarmGuard.h"

#include "core/bake/Compile.h"
#include "core/review/RailFaults.h"
#include "core/review/Visibility.h"

namespace railwright {

std::optional<RailTrial> HarmGuard::tryRail(const CheckedProgram& now, const Rail& rail, Rule rule) const {
    Project project = now.program.project;
    update(project.rails, rail.id, [&](Rail& changed) { changed = rail; });
    RailTrial trial{{recompile(project, now.program)}, rail.id};
    const Program& program = trial.outcome.program;
    const BuiltRail& built = *findBuilt(program.rails, rail.id);
    const double longest =
        (rule == Rule::Clipping ? 2 : 1.5) * findBuilt(m_original.program.rails, rail.id)->tables.length;
    if (!built.problem.empty() || built.tables.length > longest)
        return std::nullopt;

    const RepairScale scale(program, built);
    trial.moved = displacementOf(built, *findBuilt(now.program.rails, rail.id), program, scale);
    if (!nameOf(rule).error && trial.moved.roomLost > 0.002 * scale.tolerance)
        return std::nullopt;
    trial.outcome.report = check(program, m_progress.aside(), now.report);
    return trial;
}

const std::map<Ref, double>& HarmGuard::secondsInSightOf(const Program& program, Id take) {
    const auto [entry, isNew] = m_secondsInSight.try_emplace(program.takeOf(take));
    if (isNew)
        entry->second = secondsInSight(Screening(program, take, m_progress.aside()));
    return entry->second;
}

std::string HarmGuard::objectionIn(Id take, const CheckedProgram& after, const CheckedProgram& before) {
    const Project& project = after.program.project;
    const double fps = project.settings->fps;
    if (isWorse(after.report, before.report, take, fps))
        return fmt::format("each change that would mend it makes \"{}\" worse in another way", takeName(project, take));

    const std::map<Ref, double>& now = secondsInSightOf(after.program, take);
    for (const auto& [watched, seconds] : secondsInSightOf(before.program, take))
        if (now.at(watched) < seconds - 1.5 / fps) // One frame is let pass, as sight slides when a rail changes length.
            return fmt::format("each change that would mend it makes \"{}\" show less of {}", takeName(project, take),
                               watched.kind == Kind::Target ? "its target" : '"' + displayName(project, watched) + '"');
    return {};
}

std::string HarmGuard::objectionTo(const RailTrial& trial, const CheckedProgram& now) {
    const Program& program = trial.outcome.program;
    for (const Ref take : takesRiding(program, trial.rail))
        for (const CheckedProgram* before : {&now, &m_original})
            if (std::string objection = objectionIn(take.id, trial.outcome, *before); !objection.empty())
                return objection;

    const BuiltRail& original = *findBuilt(m_original.program.rails, trial.rail);
    const std::optional<Vec3> centre = impliedCentreOf(m_original.program, original);
    const auto shareInSight = [&](const BuiltRail& rail) { return shareInSightOf(*centre, rail, *program.obstacles); };
    if (centre && shareInSight(*findBuilt(program.rails, trial.rail)) < shareInSight(original) / 2)
        return "each change that would mend it takes the loop out of sight of what it circles";
    return trial.moved.underFloor ? "each change that would mend it goes under the floor" : "";
}

} // namespace railwright
