#include "core/solve/repair/HarmGuard.h"

#include "core/bake/Compile.h"
#include "core/check/measures/Visibility.h"
#include "core/solve/repair/rails/ImpliedCentre.h"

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
    if (!nameOf(rule).error && trial.moved.clearanceLost > 0.002 * scale.tolerance)
        return std::nullopt;
    trial.outcome.report = check(program, m_progress.cancelOnly(), now.report);
    return trial;
}

const std::map<Ref, double>& HarmGuard::secondsInSightOf(const Program& program, Id take) {
    const auto [entry, isNew] = m_secondsInSight.try_emplace(program.takeOf(take));
    if (isNew)
        entry->second = secondsInSight(CheckContext(program, take, m_progress.cancelOnly()));
    return entry->second;
}

std::string HarmGuard::objectionIn(Id take, const CheckedProgram& after, const CheckedProgram& before) {
    const Project& project = after.program.project;
    const double fps = project.settings->fps;
    if (isWorse(after.report, before.report, take, fps))
        return fmt::format("each change that would mend it makes \"{}\" worse in another way", takeName(project, take));

    const std::map<Ref, double>& now = secondsInSightOf(after.program, take);
    for (const auto& [watched, seconds] : secondsInSightOf(before.program, take))
        // A loss of one frame is allowed, because the times of visibility shift when a rail changes length.
        if ((now.contains(watched) ? now.at(watched) : 0) < seconds - 1.5 / fps)
            return fmt::format("each change that would mend it makes \"{}\" show less of {}", takeName(project, take),
                               watched.kind == Kind::Target ? "its target" : '"' + displayName(project, watched) + '"');
    return {};
}

std::string HarmGuard::objectionTo(const CheckedProgram& outcome, const CheckedProgram& now) {
    for (const auto& [take, part] : outcome.report.parts) {
        if (outcome.program.takeOf(take) == now.program.takeOf(take))
            continue;
        for (const CheckedProgram* before : {&now, &m_original})
            if (std::string objection = objectionIn(take, outcome, *before); !objection.empty())
                return objection;
    }
    return {};
}

std::string HarmGuard::objectionTo(const RailTrial& trial, const CheckedProgram& now) {
    if (std::string objection = objectionTo(trial.outcome, now); !objection.empty())
        return objection;
    const Program& program = trial.outcome.program;
    const BuiltRail& original = *findBuilt(m_original.program.rails, trial.rail);
    const std::optional<Vec3> centre = impliedCentreOf(m_original.program, original);
    const auto shareInSight = [&](const BuiltRail& rail) {
        return shareInSightOf(*centre, rail, program.scenery->still());
    };
    if (centre && shareInSight(*findBuilt(program.rails, trial.rail)) < shareInSight(original) / 2)
        return "each change that would mend it takes the loop out of sight of what it circles";
    return trial.moved.underFloor ? "each change that would mend it goes under the floor" : "";
}

} // namespace railwright
